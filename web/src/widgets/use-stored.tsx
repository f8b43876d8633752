import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { DeadEnd } from "../ui/dead-end";
import { Page } from "../ui/page";
import { Progress } from "../ui/progress";
import { t } from "./characters/words";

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
    <DeadEnd text={t().gamesUnread} way={[t().retry, attempt]} />
  ) : (
    <Page kind="narrow">
      <div class="late">
        <Progress label={t().loading} share={null} />
      </div>
    </Page>
  );
  return { found: found.value, instead };
}
