import { settings } from "../../device/settings";
import { HIGHEST_LEVEL } from "../../protocol/messages";
import { explainFailure } from "../../session/failures";
import { ladderGame, ownRung } from "../../session/ladder";
import type { Play } from "../../session/quick-start";
import { Icon } from "../../ui/icon";
import { PlayButton } from "../../ui/play-button";
import { nameOfLevel, Portrait, styleOfLevel } from "../../widgets/characters/character";
import * as css from "./progress-page.module.css";
import { t } from "./words";

export function Ladder({ play }: { play: Play }) {
  const [beaten, rung] = [settings.rivalsBeaten.value, ownRung()];
  return (
    <section class="panel">
      <h2>{`${t().rivals}: ${t().beaten(beaten, HIGHEST_LEVEL)}`}</h2>
      <ol class={css.ladder}>
        {Array.from({ length: HIGHEST_LEVEL }, (_, n) => n + 1).map((level) => (
          <li
            key={level}
            aria-current={level === rung && "step"}
            class={level > rung ? css.ahead : ""}
          >
            <Portrait level={level} />
            {nameOfLevel(level)}
            {level <= beaten && <Icon name="tick" />}
          </li>
        ))}
      </ol>
      <p>{`${nameOfLevel(rung)}. ${styleOfLevel(rung)}`}</p>
      <PlayButton action="next-opponents" start={() => play(ladderGame()).catch(explainFailure)}>
        {t().playRival(nameOfLevel(rung))}
      </PlayButton>
    </section>
  );
}
