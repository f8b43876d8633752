// Home, and its dialogs.

import { newId } from "../device/ids";
import { needsLesson, settings } from "../device/settings";
import { hasServer } from "../device/site";
import { RulesDialog } from "../features/help/rules-dialog";
import { SettingsDialog } from "../features/help/settings-dialog";
import { Home } from "../features/home/home";
import { HomeMenu } from "../features/home/home-menu";
import { explainFailure } from "../session/failures";
import { ladderGame } from "../session/ladder";
import type { Play } from "../session/quick-start";
import { startForTwo } from "../session/quick-start";
import { createTable } from "../session/server/api";
import { lazy } from "../ui/lazy";
import { notices } from "../ui/notices";
import type { ScreenProps } from "./router";

const BotGame = lazy(() => import("../features/house-rules/bot-game"), "BotGame");
const DataDialog = lazy(() => import("../features/data/data-dialog"), "DataDialog");

export function HomeScreen({ router, play }: ScreenProps) {
  const open = router.overlay.value?.name;
  const playAfterLesson: Play = async (given) => {
    if (!needsLesson()) return play(given);
    const next = () =>
      play(given).catch((error) => {
        router.close();
        notices.notify(explainFailure(error));
      });
    router.show({ name: "lesson", next });
  };
  return (
    <>
      <Home
        playBots={() => playAfterLesson()}
        playRival={() => play(ladderGame())}
        playForTwo={() => router.goTo(`/game/${newId()}`, { quickStart: startForTwo() })}
        invite={async () =>
          router.goTo(hasServer ? `/t/${await createTable(settings.houseRules.value)}` : "/invite")
        }
      />
      {open === "menu" && (
        <HomeMenu
          watch={(file) =>
            router.show({
              name: "replay",
              recording: { ...file, start: { hand: 0, seat: 0, ms: 0 } },
            })
          }
        />
      )}
      {open === "bots" && <BotGame play={(stopsInLobby) => playAfterLesson({ stopsInLobby })} />}
      {open === "data" && <DataDialog />}
      {open === "rules" && <RulesDialog />}
      {open === "settings" && <SettingsDialog />}
    </>
  );
}
