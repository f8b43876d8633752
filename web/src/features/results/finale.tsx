// The end of a match: the podium, and the awards.
import { clock, more } from "../../i18n";
import type { Result } from "../../protocol/messages";
import { Emblem } from "../../ui/emblem";
import { Podium } from "../../ui/scores/podium";
import { sidesOf } from "./sides";

export function Finale({ result, celebrates }: { result: Result; celebrates: boolean }) {
  if (!result.over) return null;
  const words = more().awards;
  return (
    <>
      <Podium sides={sidesOf(result, null)} celebrates={celebrates && result.winners.length > 0} />
      <ul class="awards" aria-label={words.title}>
        {result.players.map(({ player, name, emblem, back, award }) => {
          if (!award) return null;
          const [title, why] = words.kinds[award.kind](award.value, clock(award.value));
          return (
            <li key={player} data-award={award.kind}>
              <Emblem name={emblem} back={back} />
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
