// The cloth, from the tap on "Play against bots" until the table can be shown.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import { useRepeat } from "../../ui/use-repeat";

const COUNTDOWN_SECONDS = 3;

export function Starting({ children }: { children?: ComponentChildren }) {
  return (
    <main class="table">
      <h1 class="unseen">{t().trouble.loading}</h1>
      <div class="overlay clear">{children}</div>
    </main>
  );
}

/** The table's own countdown goes on from this one. */
export function EarlyCountdown({ since }: { since: number }) {
  const now = useSignal(performance.now());
  useRepeat(() => {
    now.value = performance.now();
  }, 100);
  const left = Math.max(1, Math.ceil(COUNTDOWN_SECONDS - (now.value - since) / 1000));
  return (
    <div class="medallion">
      <span>{t().table.hand(1)}</span>
      <strong key={left}>{left}</strong>
    </div>
  );
}
