// Where a new game runs.
import { newId } from "../device/ids";
import { hasServer } from "../device/site";
import { t } from "../i18n";
import type { Engine } from "../session/engine/engine";
import { explainFailure } from "../session/failures";
import type { Play, QuickStart } from "../session/quick-start";
import { quickStartOf } from "../session/quick-start";
import { createTable } from "../session/server/api";
import { useNotices } from "../ui/notices";
import type { Router } from "./router";

const onServer = async ({ rules, deal, dealFrom }: QuickStart) =>
  `/t/${await createTable(rules, deal, dealFrom)}`;

export const playing =
  (router: Router, engine: Engine): Play =>
  async (given = {}) => {
    const start = quickStartOf(given);
    const path = (await engine.isPreferred()) ? `/game/${newId()}` : await onServer(start);
    router.goTo(path, start);
  };

/** For a new game whose engine would not start. Null if there is no server. */
export function useMoveToServer(router: Router): (() => void) | null {
  const notices = useNotices();
  const move = async () => {
    const { quickStart } = router.route.value;
    if (!quickStart) return;
    const [path, text] = await onServer(quickStart).then(
      (table) => [table, t().offline.onServer] as const,
      (error) => ["/", explainFailure(error)] as const,
    );
    router.goTo(path, quickStart, true);
    // After the screen that is left has cleared its own.
    setTimeout(() => notices.notify(text), 200);
  };
  return hasServer ? move : null;
}
