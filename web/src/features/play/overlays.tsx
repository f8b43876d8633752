// What covers the table while play stands still.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Rect } from "../../board/layout/rect";
import { cssOf } from "../../board/layout/rect";
import { cue } from "../../device/sound";
import { listOf, t } from "../../i18n";
import type { View } from "../../protocol/messages";
import { Swatch } from "../../ui/swatch";

export function Countdown({ view, place }: { view: View; place: Rect }) {
  const left = useSignal(0);
  useEffect(() => {
    const endsAt = performance.now() + (view.countdown_ms ?? 0);
    const update = () => {
      const seconds = Math.max(1, Math.ceil((endsAt - performance.now()) / 1000));
      if (seconds !== left.value) cue("tick");
      left.value = seconds;
    };
    const timer = setInterval(update, 50);
    update();
    return () => clearInterval(timer);
  }, [view]);
  return (
    <div class="overlay clear" style={cssOf(place)}>
      <div class="medallion">
        <span>{t().table.hand(view.scores.length + 1)}</span>
        <strong key={left.value}>{left.value || ""}</strong>
      </div>
    </div>
  );
}

interface PauseProps {
  view: View;
  /** No server or connection can be the cause. */
  isPrivate: boolean;
  children: ComponentChildren;
}

export function Pause({ view, isPrivate, children }: PauseProps) {
  const words = t().table;
  const others = (view.pause?.seats ?? []).flatMap((seat) =>
    seat === view.seat ? [] : (view.seats[seat] ?? []),
  );
  const missing = others.filter(({ connected }) => !connected).map(({ name }) => name);
  return (
    <div class="overlay">
      <section class="plaque">
        <h2>{t().table.paused}</h2>
        <p>
          {isPrivate
            ? t().offline.paused
            : `${causeOfPause(view, listOf(others.map(({ name }) => name)))} ${words.pausedWhy}`}
        </p>
        {missing.length > 0 &&
          !view.awaited.length &&
          view.seats[view.seat ?? -1]?.ready === false && (
            <p class="goal">{words.waitsFor(listOf(missing))}</p>
          )}
        {children}
      </section>
    </div>
  );
}

function causeOfPause({ pause, seat }: View, others: string): string {
  const words = t().table.pauses;
  const isOwn = !others && !!pause?.seats.includes(seat ?? -1);
  if (pause?.cause === "asked") return others ? words.asked(others) : isOwn ? words.youAsked : "";
  if (pause?.cause === "dropped" && others) return words.dropped(others);
  if (pause?.cause === "dropped") return isOwn ? words.youDropped : words.someoneDropped;
  if (pause?.cause === "stalled") return words.stalled;
  return pause?.cause === "empty" ? words.empty : words.restart;
}

export function Verdict({ view }: { view: View }) {
  const caller = view.seats[view.caller ?? -1];
  const words = t().table;
  return (
    <div class="overlay clear">
      <div class="verdict">
        {caller && (
          <span>
            <Swatch back={caller.back} />{" "}
            <bdi>{view.caller === view.seat ? words.youCall : words.calls(caller.name)}</bdi>
          </span>
        )}
        <strong>{view.ended === "called" ? words.call : words.blocked}</strong>
        {view.ended === "blocked" && <span>{words.blockedWhy}</span>}
      </div>
    </div>
  );
}
