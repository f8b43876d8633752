// What covers the table while play stands still.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { cue } from "../device/sound";
import { t } from "../i18n";
import type { View } from "../net/protocol";
import { Swatch } from "./parts";
import { ReadyBar } from "./ready";
import type { AtTable } from "./seated";

export function Countdown({ view }: { view: View }) {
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
    <div class="veil clear">
      <div class="medallion">
        <span>{t().table.hand(view.scores.length + 1)}</span>
        <strong key={left.value}>{left.value || ""}</strong>
      </div>
    </div>
  );
}

export function Pause(at: AtTable) {
  const by = at.view.seats[at.view.paused_by ?? -1];
  return (
    <div class="veil">
      <section class="plaque">
        <h2>{t().table.paused}</h2>
        <p>
          {by && at.view.paused_by !== at.view.seat && `${t().table.pausedBy(by.name)} `}
          {t().table.pausedWhy}
        </p>
        <ReadyBar {...at} />
      </section>
    </div>
  );
}

export function Verdict({ view }: { view: View }) {
  const caller = view.seats[view.caller ?? -1];
  const words = t().table;
  return (
    <div class="veil clear">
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
