// Home, its dialogs, and the choice of where a game against bots runs.
import { useEffect } from "preact/hooks";
import { newId } from "../device/ids";
import { settings } from "../device/settings";
import { hasServer } from "../device/site";
import { Home } from "../features/home/home";
import { t } from "../i18n";
import type { RecordedHand } from "../rules/record/hand";
import type { Engine } from "../session/engine/engine";
import { explainFailure } from "../session/failures";
import { quickStartFromSettings } from "../session/quick-start";
import { createTable } from "../session/server/api";
import { useNotices } from "../ui/notices";
import { HelpDialogs } from "./help-dialogs";
import { Lazy } from "./lazy";
import type { Router } from "./router";

const newTable = async () => `/t/${await createTable(settings.houseRules.value)}`;

export function HomeScreen({ router, engine }: { router: Router; engine: Engine }) {
  useEffect(() => {
    engine.prepare();
  }, []);
  const playBots = async (stopsInLobby = false) => {
    const quickStart = quickStartFromSettings(stopsInLobby);
    router.goTo((await engine.isPreferred()) ? `/game/${newId()}` : await newTable(), quickStart);
  };
  const watch = (hands: RecordedHand[]) =>
    router.show({ name: "replay", recording: { hands, start: { hand: 0, seat: 0, ms: 0 } } });
  const open = router.overlay.value?.name;
  return (
    <>
      <Home
        engine={engine}
        playBots={playBots}
        invite={async () => router.goTo(await newTable())}
        watch={watch}
      />
      {open === "bots" && <Lazy.BotGame play={playBots} />}
      {open === "data" && <Lazy.Data />}
      <HelpDialogs router={router} />
    </>
  );
}

/** For a new game whose engine would not start. Null if there is no server. */
export function useMoveToServer(router: Router): (() => void) | null {
  const notices = useNotices();
  const move = async () => {
    const { quickStart } = router.route.value;
    const [path, text] = await newTable().then(
      (table) => [table, t().offline.onServer] as const,
      (error) => ["/", explainFailure(error)] as const,
    );
    router.goTo(path, quickStart, true);
    // After the screen that is left has cleared its own.
    setTimeout(() => notices.notify(text), 200);
  };
  return hasServer ? move : null;
}
