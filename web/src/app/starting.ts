// Where a new game runs.
import { newId } from "../device/ids";
import { hasServer } from "../device/site";
import { explainFailure } from "../session/failures";
import type { Play, QuickStart } from "../session/quick-start";
import { createTable } from "../session/server/api";
import { notices } from "../ui/notices";
import type { Router } from "./router";
import { t } from "./words";

const onServer = async ({ rules, deal, dealFrom }: QuickStart) =>
  `/t/${await createTable(rules, deal, dealFrom)}`;

export const playing =
  (router: Router): Play =>
  async (given = {}) => {
    const start = (await import("../session/quick-start")).quickStartOf(given);
    const { engine } = await import("../session/engine/python");
    const path = (await engine.isPreferred()) ? `/game/${newId()}` : await onServer(start);
    router.goTo(path, { quickStart: start });
  };

/** For a new game whose engine would not start. Null if there is no server. */
export function useMoveToServer(router: Router): (() => void) | null {
  const move = async () => {
    const { quickStart } = router.route.value;
    if (!quickStart) return;
    const [path, text] = await onServer(quickStart).then(
      (table) => [table, t().movedToServer] as const,
      (error) => ["/", explainFailure(error)] as const,
    );
    router.goTo(path, { quickStart, replaces: true });
    // After the screen that is left has cleared its own.
    setTimeout(() => notices.notify(text), 200);
  };
  return hasServer ? move : null;
}
