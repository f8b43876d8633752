// Shows, move by move, what the coach says could have been played.
import { Footer } from "../../board/footer";
import { cardOf, isToCentre } from "../../rules/play";
import { Button } from "../../ui/button";
import type { ReplayPlayer } from "./player";
import * as css from "./replay.module.css";
import { t } from "./words";

function inWords(move: string): string {
  const card = cardOf(move);
  if (!card) return t().flip;
  return isToCentre(move)
    ? t().toCentre(t().card(card))
    : t().toWork(t().card(card), Number(move.slice(4)) + 1);
}

export function LineControls({ player, moves }: { player: ReplayPlayer; moves: string[] }) {
  const step = player.step.value;
  const next = moves[step];
  const goOn = () => {
    player.step.value = next ? step + 1 : 0;
  };
  const leave = () => {
    player.line.value = undefined;
  };
  return (
    <Footer kind={css.replayLine}>
      <p role="status">{next ? `${step + 1}/${moves.length} · ${inWords(next)}` : t().lineEnds}</p>
      <span class="stepper">
        <Button kind="primary" action="next-move" onClick={goOn}>
          {next ? t().next : t().again}
        </Button>
      </span>
      <Button kind="quiet" action="leave-line" onClick={leave}>
        {t().whatHappened}
      </Button>
    </Footer>
  );
}
