// A recorded hand on the real table.
import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { clock, t } from "../i18n";
import { HttpError, tableInfo } from "../net/api";
import { type Place, ReplayPlayer, SPEEDS } from "../replay/player";
import { fetchHands, momentInLink, pathToMoment, type ReplaySource } from "../replay/source";
import { cssOf } from "../table/rect";
import { CoachReport } from "./coach";
import { Icon } from "./icons";
import { CopyableLink } from "./invitation";
import { goTo } from "./navigation";
import { Dialog, IconButton } from "./parts";
import { Surface } from "./surface";
import { useKey } from "./use-key";
import { DeadEnd, explainFailure } from "./visit";

export function Replay({ source, close }: { source: ReplaySource; close: () => void }) {
  const player = useMemo(() => {
    const made = new ReplayPlayer(source.hands, source.backs);
    made.goTo(source.start);
    return made;
  }, [source]);
  const dialog = useSignal<"coach" | "link" | null>(null);
  const show = (name: typeof dialog.value) => () => {
    dialog.value = name;
    player.playing.value = false;
  };
  useKey(" ", () => document.activeElement?.tagName !== "BUTTON" && player.toggle());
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

  const words = t().replay;
  const [hand, seat, recorded] = [player.hand.value, player.seat.value, player.recorded.value];
  const jump = (place: Place) => {
    dialog.value = null;
    player.goTo(place);
  };
  const bar = (
    <div class="replay-bar">
      <div class="replay-time">
        <IconButton
          icon={player.playing.value ? "pause" : "play"}
          action="play"
          onClick={() => player.toggle()}
        >
          {player.playing.value ? t().menu.pause : words.play}
        </IconButton>
        <Scrubber player={player} />
        <Speed player={player} />
      </div>
      <div class="replay-tools">
        <select
          aria-label={t().scores.hand}
          value={hand}
          onChange={(event) => jump({ hand: Number(event.currentTarget.value), seat, ms: 0 })}
        >
          {source.hands.map((_, n) => (
            <option key={n} value={n}>
              {t().table.hand(n + 1)}
            </option>
          ))}
        </select>
        <select
          aria-label={words.seat}
          value={seat ?? -1}
          onChange={({ currentTarget: { value } }) =>
            jump({ hand, seat: value === "-1" ? null : Number(value), ms: player.ms.peek() })
          }
        >
          <option value={-1}>{words.everyone}</option>
          {recorded?.players.map((name, n) => (
            <option key={n} value={n}>
              {name}
            </option>
          ))}
        </select>
        <IconButton icon="cap" action="coach" onClick={show("coach")}>
          {t().coach.title}
        </IconButton>
        {source.table && (
          <IconButton icon="link" action="link" onClick={show("link")}>
            {words.link}
          </IconButton>
        )}
      </div>
    </div>
  );
  return (
    <>
      <Surface title={words.title} model={player.shown} footer={bar}>
        {(plan) => (
          <button
            type="button"
            class="table-button"
            data-action="leave-replay"
            style={cssOf(plan.menu)}
            aria-label={t().close}
            onClick={close}
          >
            <Icon name="close" />
          </button>
        )}
      </Surface>
      {dialog.value === "coach" && (
        <Dialog title={t().coach.title} close={show(null)}>
          <CoachReport hands={source.hands} hand={hand} seat={seat ?? 0} watch={jump} />
        </Dialog>
      )}
      {dialog.value === "link" && source.table && (
        <Dialog title={words.link} close={show(null)}>
          <MomentLink {...source.table} place={{ hand, seat, ms: player.ms.peek() }} />
        </Dialog>
      )}
    </>
  );
}

function Scrubber({ player }: { player: ReplayPlayer }) {
  const seek = (ms: number) => {
    player.ms.value = Math.max(0, Math.min(ms, player.endMs.value));
  };
  const step = (event: KeyboardEvent) => {
    const way = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
    if (!way) return;
    event.preventDefault();
    seek(player.ms.value + 500 * way);
  };
  const ms = Math.round(player.ms.value);
  return (
    <>
      <input
        type="range"
        aria-label={t().replay.time}
        aria-valuetext={clock(ms)}
        min={0}
        max={player.endMs.value}
        value={ms}
        onInput={(event) => seek(Number(event.currentTarget.value))}
        onKeyDown={step}
      />
      <span>{clock(ms)}</span>
    </>
  );
}

function Speed({ player: { speed } }: { player: ReplayPlayer }) {
  const next = () => {
    speed.value = SPEEDS[(SPEEDS.indexOf(speed.value) + 1) % SPEEDS.length] ?? 1;
  };
  const label = `${speed.value === 0.5 ? "½" : speed.value}×`;
  return (
    <button
      type="button"
      class="icon-button"
      data-action="speed"
      aria-label={`${t().replay.speed} ${label}`}
      onClick={next}
    >
      {label}
    </button>
  );
}

function MomentLink({ code, match, place }: { code: string; match: number; place: Place }) {
  const origin = useSignal(location.origin);
  useEffect(() => {
    // The address that others can reach, which may not be this page's.
    tableInfo(code).then(
      (info) => {
        origin.value = new URL(info.link).origin;
      },
      () => {},
    );
  }, []);
  return <CopyableLink link={origin.value + pathToMoment(code, match, place)} />;
}

/** A link to a moment. It takes no seat. */
export function LinkedReplay({ code }: { code: string }) {
  const source = useSignal<ReplaySource | null>(null);
  const problem = useSignal("");
  useEffect(() => {
    const { match, start } = momentInLink(location.search);
    fetchHands(code, match).then(
      (hands) => {
        if (hands[start.hand]) source.value = { hands, table: { code, match }, start };
        else problem.value = t().replay.noSuchHand;
      },
      (error) => {
        const isMissing = error instanceof HttpError && error.status === 404;
        problem.value = isMissing ? t().replay.noSuchHand : explainFailure(error);
      },
    );
  }, []);
  if (problem.value) return <DeadEnd text={problem.value} />;
  return source.value && <Replay source={source.value} close={() => goTo("/")} />;
}
