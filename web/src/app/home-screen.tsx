// Home, and its dialogs.
import { settings } from "../device/settings";
import { hasServer } from "../device/site";
import { RulesDialog } from "../features/help/rules-dialog";
import { SettingsDialog } from "../features/help/settings-dialog";
import { Home } from "../features/home/home";
import { createTable } from "../session/server/api";
import { lazy } from "../ui/lazy";
import type { ScreenProps } from "./router";

const BotGame = lazy(() => import("../features/house-rules/bot-game"), "BotGame");
const DataDialog = lazy(() => import("../features/data/data-dialog"), "DataDialog");

export function HomeScreen({ router, play }: ScreenProps) {
  const open = router.overlay.value?.name;
  return (
    <>
      <Home
        playBots={() => play()}
        invite={async () =>
          router.goTo(hasServer ? `/t/${await createTable(settings.houseRules.value)}` : "/invite")
        }
        watch={(file) =>
          router.show({
            name: "replay",
            recording: { ...file, start: { hand: 0, seat: 0, ms: 0 } },
          })
        }
      />
      {open === "bots" && <BotGame play={(stopsInLobby) => play({ stopsInLobby })} />}
      {open === "data" && <DataDialog />}
      {open === "rules" && <RulesDialog />}
      {open === "settings" && <SettingsDialog />}
    </>
  );
}
