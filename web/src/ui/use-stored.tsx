import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { more, t } from "../i18n";
import { DeadEnd } from "./dead-end";
import { Page } from "./page";
import { Progress } from "./progress";

/** What a screen needs from IndexedDB, or else the page to show `instead`. A new `key` reads it again. */
export function useStored<T extends object>(read: () => Promise<T>, key?: string) {
  const [found, hasFailed] = [useSignal<T | null>(null), useSignal(false)];
  const attempt = async () => {
    hasFailed.value = false;
    found.value = await read().catch(() => null);
    hasFailed.value = !found.value;
  };
  useEffect(() => {
    attempt();
  }, [key]);
  const instead = hasFailed.value ? (
    <DeadEnd text={more().tables.unread} way={[t().trouble.retry, attempt]} />
  ) : (
    <Page kind="narrow">
      <div class="late">
        <Progress label={t().trouble.loading} share={null} />
      </div>
    </Page>
  );
  return { found: found.value, instead };
}
