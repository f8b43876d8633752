// Shows, move by move, what the coach says could have been played.
import { more, t } from "../../i18n";
import { cardOf, isToCentre } from "../../rules/play";
import { Button } from "../../ui/button";
import type { ReplayPlayer } from "./player";

function inWords(move: string): string {
  const [card, words] = [cardOf(move), more().replay];
  if (!card) return words.flip;
  return isToCentre(move)
    ? words.toCentre(t().card(card))
    : words.toWork(t().card(card), Number(move.slice(4)) + 1);
}

export function LineControls({ player, moves }: { player: ReplayPlayer; moves: string[] }) {
  const [step, words] = [player.step.value, more().replay];
  const next = moves[step];
  const goOn = () => {
    player.step.value = next ? step + 1 : 0;
  };
  const leave = () => {
    player.line.value = undefined;
  };
  return (
    <div class="replay-bar replay-line">
      <p role="status">
        {next ? `${step + 1}/${moves.length} · ${inWords(next)}` : words.lineEnds}
      </p>
      <span class="stepper">
        <Button kind="primary" action="next-move" onClick={goOn}>
          {next ? words.next : words.again}
        </Button>
      </span>
      <Button kind="quiet" action="leave-line" onClick={leave}>
        {words.whatHappened}
      </Button>
    </div>
  );
}
