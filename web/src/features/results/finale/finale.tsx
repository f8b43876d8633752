// The end of a match: the podium, and the awards.
import { clock } from "../../../i18n";
import type { Result } from "../../../protocol/messages";
import { emblemsOf } from "../../../rules/pairs";
import { Emblems } from "../../../widgets/emblem";
import { Podium } from "../../../widgets/scores/podium";
import { sidesOf } from "../sides";
import * as css from "./finale.module.css";
import { t } from "./words";

export function Finale({ result, celebrates }: { result: Result; celebrates: boolean }) {
  if (!result.over) return null;
  return (
    <>
      <Podium sides={sidesOf(result, null)} celebrates={celebrates && result.winners.length > 0} />
      <ul class={css.awards} data-finale aria-label={t().awards}>
        {result.players.map((line) => {
          const { player, name, award } = line;
          if (!award) return null;
          const [title, why] = t().awardKinds[award.kind](award.value, clock(award.value));
          return (
            <li key={player} data-award={award.kind}>
              <Emblems {...emblemsOf(line)} />
              <span class="who">
                <strong>{title}</strong>
                <small>
                  <bdi>{name}</bdi> · {why}
                </small>
              </span>
            </li>
          );
        })}
      </ul>
    </>
  );
}
