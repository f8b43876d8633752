// The match round a replayed hand: its totals, its winner and its other hands.
import { listOf, more, plain, t } from "../../i18n";
import type { RecordedHand } from "../../rules/record/hand";
import { sidesAmong } from "../../rules/terms";
import { Dialog } from "../../ui/dialog";
import { DownloadButton } from "../../ui/download-button";
import { HandScores } from "../../ui/scores/hand-scores";
import { shortName } from "../../ui/short-names";
import { Swatch } from "../../ui/swatch";
import type { ReplayPlayer } from "./player";
import type { Recording } from "./recording";

export const titleOf = ({ end }: RecordedHand, n: number): string =>
  t().table.hand(n + 1) + (end ? "" : ` (${more().replay.unfinished})`);

function verdictOf({ players, end }: RecordedHand): string {
  const [names = [], words] = [end?.winners.flatMap((seat) => players[seat] ?? []), t().scores];
  if (!end?.over) return "";
  return names.length ? (names.length > 1 ? words.win : words.wins)(listOf(names)) : words.draw;
}

function Totals({
  hand,
  isAfter,
  longest = Infinity,
}: {
  hand: RecordedHand;
  isAfter: boolean;
  longest?: number;
}) {
  const totals = (isAfter && hand.end?.pooled) || hand.pooled;
  const nameOf = (seat: number) => shortName(hand.players[seat] ?? "", hand.players, longest);
  return (
    <>
      {sidesAmong(hand.rules, hand.players).map((side) => (
        <span key={side[0]} class="running-total">
          {side.map((seat) => (
            <Swatch key={seat} back={hand.backs[seat] ?? seat} />
          ))}{" "}
          <bdi>{side.map(nameOf).join(" + ")}</bdi> <b>{plain(totals[side[0] ?? 0] ?? 0)}</b>
        </span>
      ))}
    </>
  );
}

/** As they stood at this moment of the match. */
export function TotalsButton({ player, open }: { player: ReplayPlayer; open: () => void }) {
  const [hand, isAtEnd] = [player.recorded.value, player.isAtEnd.value];
  if (!hand) return null;
  return (
    <button type="button" class="replay-totals" data-action="match-scores" onClick={open}>
      <strong>{(isAtEnd && verdictOf(hand)) || t().scores.total}</strong>
      <Totals hand={hand} isAfter={isAtEnd} longest={8} />
    </button>
  );
}

interface MatchScoresProps {
  recording: Recording;
  watch: (hand: number) => void;
  close: () => void;
}

export function MatchScores({ recording: { hands, file }, watch, close }: MatchScoresProps) {
  const last = hands.at(-1);
  if (!last) return null;
  const rows = hands.map((each, n) => ({
    title: titleOf(each, n),
    names: each.players,
    scores: each.end?.scores ?? [],
  }));
  return (
    <Dialog title={verdictOf(last) || more().replay.noWinner} close={close}>
      <div class="stack">
        <p class="row match-totals">
          <Totals hand={last} isAfter />
        </p>
        <HandScores hands={rows} action="watch-hand" open={watch} />
        {file && (
          <DownloadButton action="match-record" file={file}>
            {t().scores.record}
          </DownloadButton>
        )}
      </div>
    </Dialog>
  );
}
