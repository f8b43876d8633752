// A recorded hand on the real table.
import { useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { BoardView } from "../../board/board-view";
import { CornerButton } from "../../board/corner-button";
import { Footer } from "../../board/footer";
import type { Place } from "../../rules/record/hand";
import { IconButton } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Select } from "../../ui/select";
import { useKey } from "../../widgets/use-key";
import { LineControls } from "./line-controls";
import { MatchScores, TotalsButton, titleOf } from "./match-scores";
import { MomentLink } from "./moment-link";
import { ReplayPlayer } from "./player";
import type { Recording } from "./recording";
import * as css from "./replay.module.css";
import { Scrubber, Speed } from "./time-controls";
import { t } from "./words";

interface ReplayProps {
  recording: Recording;
  close: () => void;
  /** The coach's dialog about a hand and a seat. */
  coach: (at: {
    hand: number;
    seat: number;
    watch: (place: Place) => void;
    close: () => void;
  }) => ComponentChildren;
}

export function Replay({ recording, close, coach }: ReplayProps) {
  const player = useMemo(() => {
    const made = new ReplayPlayer(recording.hands);
    made.goTo(recording.start);
    return made;
  }, [recording]);
  const dialog = useSignal<"coach" | "link" | "scores" | null>(null);
  const show = (name: typeof dialog.value) => () => {
    dialog.value = name;
    player.playing.value = false;
  };
  useKey(
    "stock",
    () => document.activeElement?.tagName !== "BUTTON" && !player.line.peek() && player.toggle(),
  );
  useSignalEffect(() => {
    if (!player.playing.value) return;
    let before = performance.now();
    const timer = setInterval(() => {
      const now = performance.now();
      player.advance(now - before);
      before = now;
    }, 40);
    return () => clearInterval(timer);
  });

  const [hand, seat, recorded] = [player.hand.value, player.seat.value, player.recorded.value];
  const jump = (place: Place) => {
    dialog.value = null;
    player.goTo(place);
  };
  const watch = (hand: number) => jump({ hand, seat: player.seatIn(hand), ms: 0 });
  const line = player.line.value;
  const bar = (
    <Footer>
      <TotalsButton player={player} open={show("scores")} />
      <div class={css.replayTime}>
        <IconButton
          icon={player.playing.value ? "pause" : "play"}
          action="play"
          onClick={() => player.toggle()}
        >
          {player.playing.value ? t().pause : t().play}
        </IconButton>
        <Scrubber player={player} />
        <Speed player={player} />
      </div>
      <div class={css.replayTools}>
        <Select
          aria-label={t().hand}
          options={recording.hands.map(titleOf)}
          chosen={hand}
          choose={watch}
        />
        <select
          aria-label={t().seat}
          translate={false}
          value={seat ?? -1}
          onChange={({ currentTarget: { value } }) =>
            jump({ hand, seat: value === "-1" ? null : Number(value), ms: player.ms.peek() })
          }
        >
          <option value={-1}>{t().everyone}</option>
          {recorded?.players.map((name, n) => (
            <option key={n} value={n}>
              {name}
            </option>
          ))}
        </select>
        <IconButton icon="cap" action="coach" onClick={show("coach")}>
          {t().coach}
        </IconButton>
        {recording.table && (
          <IconButton icon="link" action="link" onClick={show("link")}>
            {t().link}
          </IconButton>
        )}
      </div>
    </Footer>
  );
  return (
    <>
      <BoardView
        title={t().replay}
        model={player.shown}
        footer={line ? <LineControls player={player} moves={line.moves} /> : bar}
      >
        {(plan) => (
          <CornerButton plan={plan} icon="close" action="leave-replay" onClick={close}>
            {t().close}
          </CornerButton>
        )}
      </BoardView>
      {dialog.value === "coach" && coach({ hand, seat: seat ?? 0, watch: jump, close: show(null) })}
      {dialog.value === "scores" && (
        <MatchScores recording={recording} watch={watch} close={show(null)} />
      )}
      {dialog.value === "link" && recording.table && (
        <Dialog title={t().link} close={show(null)}>
          <MomentLink
            {...recording.table}
            place={{ hand, seat, ms: player.ms.peek(), card: player.card.peek() }}
          />
        </Dialog>
      )}
    </>
  );
}
