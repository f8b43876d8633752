// The match round a replayed hand: its totals, its winner and its other hands.
import { listOf, plain } from "../../i18n";
import type { RecordedHand } from "../../rules/record/hand";
import { sidesAmong } from "../../rules/terms";
import { Dialog } from "../../ui/dialog";
import { DownloadButton } from "../../ui/download-button";
import { shortName } from "../../ui/short-names";
import { HandScores } from "../../widgets/scores/hand-scores";
import { Swatch } from "../../widgets/swatch";
import type { ReplayPlayer } from "./player";
import type { Recording } from "./recording";
import * as css from "./replay.module.css";
import { t } from "./words";

export const titleOf = ({ end }: RecordedHand, n: number): string =>
  t().handNumber(n + 1) + (end ? "" : ` (${t().unfinished})`);

function verdictOf({ players, end }: RecordedHand): string {
  const names = end?.winners.flatMap((seat) => players[seat] ?? []) ?? [];
  if (!end?.over) return "";
  return names.length ? (names.length > 1 ? t().win : t().wins)(listOf(names)) : t().draw;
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
        <span key={side[0]} class={css.runningTotal}>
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
    <button type="button" class={css.replayTotals} data-action="match-scores" onClick={open}>
      <strong>{(isAtEnd && verdictOf(hand)) || t().total}</strong>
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
    <Dialog title={verdictOf(last) || t().noWinner} close={close} isStack>
      <p class={`row ${css.matchTotals}`}>
        <Totals hand={last} isAfter />
      </p>
      <HandScores hands={rows} action="watch-hand" open={watch} />
      {file && (
        <DownloadButton action="match-record" file={file}>
          {t().downloadRecord}
        </DownloadButton>
      )}
    </Dialog>
  );
}
