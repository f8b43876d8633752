// What covers the table while play stands still.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Rect } from "../../board/layout/rect";
import { Medallion, Overlay, Plaque } from "../../board/overlays";
import { cue } from "../../device/sound";
import { listOf } from "../../i18n";
import type { View } from "../../protocol/messages";
import { ownPerson } from "../../rules/pairs";
import { callerIn } from "../../rules/view";
import type { Access } from "../../session/source";
import { Swatch } from "../../widgets/swatch";
import * as css from "./play.module.css";
import { t } from "./words";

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
    <Overlay place={place}>
      <Medallion hand={view.scores.length + 1} seconds={left.value} />
    </Overlay>
  );
}

interface PauseProps {
  view: View;
  /** With none, no server or connection can be the cause. */
  access?: Access;
  children: ComponentChildren;
}

export function Pause({ view, access, children }: PauseProps) {
  const others = (view.pause?.seats ?? []).flatMap((seat) =>
    seat === view.seat ? [] : (view.seats[seat] ?? []),
  );
  const missing = others.filter(({ connected }) => !connected).map(({ name }) => name);
  return (
    <Plaque title={t().paused}>
      <p>
        {!access
          ? t().cardsKept
          : `${causeOfPause(view, listOf(others.map(({ name }) => name)), access)} ${t().pausedWhy}`}
      </p>
      {missing.length > 0 && !view.awaited.length && ownPerson(view)?.ready === false && (
        <p class="aside">{t().waitsFor(listOf(missing))}</p>
      )}
      {children}
    </Plaque>
  );
}

function causeOfPause({ pause, seat }: View, others: string, { hostName }: Access): string {
  const causes = t().pauses;
  const isOwn = !others && !!pause?.seats.includes(seat ?? -1);
  if (pause?.cause === "asked") return others ? causes.asked(others) : isOwn ? causes.youAsked : "";
  if (pause?.cause === "dropped" && others) return causes.dropped(others);
  if (pause?.cause === "dropped") return isOwn ? causes.youDropped : causes.someoneDropped;
  if (pause?.cause === "empty") return causes.empty;
  if (hostName) return causes.phone(hostName);
  return pause?.cause === "stalled" ? causes.stalled : causes.restart;
}

/** With no `seat`, it names the caller, whoever that is. */
export function Verdict({ view, seat }: { view: View; seat: number | null }) {
  const caller = callerIn(view);
  return (
    <Overlay>
      <div class={css.verdict}>
        {caller && (
          <span>
            <Swatch back={caller.back} />{" "}
            <bdi>{view.caller === seat ? t().youCall : t().calls(caller.name)}</bdi>
          </span>
        )}
        <strong>{view.ended === "called" ? t().call : t().blocked}</strong>
        {view.ended === "blocked" && <span>{t().blockedWhy}</span>}
      </div>
    </Overlay>
  );
}
