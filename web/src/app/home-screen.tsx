// Home, and its dialogs.
import { useEffect } from "preact/hooks";
import { operatorKey } from "../device/secrets";
import { settings } from "../device/settings";
import { hasServer } from "../device/site";
import { Home } from "../features/home/home";
import type { Engine } from "../session/engine/engine";
import { createTable } from "../session/server/api";
import { HelpDialogs } from "./help-dialogs";
import { Lazy } from "./lazy";
import type { Router } from "./router";
import { playing } from "./starting";

export function HomeScreen({ router, engine }: { router: Router; engine: Engine }) {
  useEffect(() => {
    engine.prepare();
  }, []);
  const play = playing(router, engine);
  const key = operatorKey();
  const open = router.overlay.value?.name;
  return (
    <>
      <Home
        engine={engine}
        RecentTables={Lazy.RecentTables}
        serverTables={key && hasServer && <Lazy.ServerTables operatorKey={key} />}
        playBots={() => play()}
        invite={async () => router.goTo(`/t/${await createTable(settings.houseRules.value)}`)}
        watch={(file) =>
          router.show({
            name: "replay",
            recording: { ...file, start: { hand: 0, seat: 0, ms: 0 } },
          })
        }
      />
      {open === "bots" && <Lazy.BotGame play={(stopsInLobby) => play({ stopsInLobby })} />}
      {open === "data" && <Lazy.Data />}
      <HelpDialogs router={router} />
    </>
  );
}
