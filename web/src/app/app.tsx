// Which screen each address shows.
import { useMemo } from "preact/hooks";
import { hasServer } from "../device/site";
import { storageTrouble } from "../device/storage";
import { Visit } from "../features/visit/visit";
import { t } from "../i18n";
import { tidyCode } from "../protocol/codes";
import type { Engine } from "../session/engine/engine";
import { accessTo, serverSource } from "../session/server/api";
import { connectToServer } from "../session/server/connect";
import { Announcer } from "../ui/notices";
import { useBackStep } from "../ui/routing";
import { HelpDialogs } from "./help-dialogs";
import { HomeScreen } from "./home-screen";
import { Lazy } from "./lazy";
import type { Router } from "./router";
import { playing, useMoveToServer } from "./starting";
import { TableScreen } from "./table-screen";

interface AppProps {
  router: Router;
  engine: Engine;
}

export function App(props: AppProps) {
  const { router } = props;
  const overlay = router.overlay.value;
  const covering =
    overlay?.name === "lesson" ? (
      <Lazy.Lesson close={router.close} />
    ) : (
      overlay?.name === "replay" && (
        <Lazy.Replay recording={overlay.recording} close={router.close} />
      )
    );
  useBackStep(covering ? router.goBack : null);
  return (
    <>
      <StorageTrouble />
      {/* Hidden, not removed: the seat is kept during a lesson or a replay. */}
      <div hidden={!!covering}>
        <Screen {...props} />
      </div>
      {covering}
      <Announcer />
    </>
  );
}

/** It takes room of its own and lies under a hand's table, so that it never covers a card. */
function StorageTrouble() {
  const trouble = storageTrouble.value;
  return (
    trouble && (
      <p class="storage-trouble" role="alert">
        {t().storage[trouble]}
      </p>
    )
  );
}

function Screen({ router, engine }: AppProps) {
  const [, kind, name = "", part] = router.route.value.path.split("/");
  const code = kind === "t" && hasServer && tidyCode(name.replace(/%\w\w/g, ""));
  const play = playing(router, engine);
  if (code)
    return (
      <ServerTable key={code + part} router={router} engine={engine} code={code} part={part} />
    );
  if (kind === "game") return <DeviceTable key={name} router={router} engine={engine} id={name} />;
  if (kind === "pad") return <Lazy.ScorePad />;
  if (kind === "daily") return <Lazy.Daily play={play} goTo={router.goTo} />;
  if (kind === "challenge")
    return (
      <>
        <Lazy.Challenge key={name} text={name} play={play} />
        <HelpDialogs router={router} />
      </>
    );
  if (kind === "puzzles") return <Lazy.Puzzles engine={engine} />;
  if (kind === "progress") return <Lazy.Progress play={play} />;
  return <HomeScreen router={router} engine={engine} />;
}

function ServerTable({ router, engine, code, part }: AppProps & { code: string; part?: string }) {
  const [source, access] = useMemo(() => [serverSource(code), accessTo(code)] as const, [code]);
  if (part === "replay") return <Lazy.LinkedReplay code={code} />;
  const television = part === "tv";
  return (
    <Visit
      code={code}
      access={access}
      television={television}
      quickStart={router.route.value.quickStart}
      connect={(listener) => connectToServer(code, listener)}
      Door={Lazy.Door}
      help={<HelpDialogs router={router} />}
    >
      {(at) => (
        <TableScreen
          {...at}
          source={source}
          television={television}
          router={router}
          play={playing(router, engine)}
        />
      )}
    </Visit>
  );
}

function DeviceTable({ router, engine, id }: AppProps & { id: string }) {
  const moveToServer = useMoveToServer(router);
  const { quickStart } = router.route.value;
  return (
    <Lazy.DeviceVisit id={id} engine={engine} quickStart={quickStart} moveToServer={moveToServer}>
      {(at) => (
        <TableScreen
          {...at}
          invitation={null}
          television={false}
          router={router}
          play={playing(router, engine)}
        />
      )}
    </Lazy.DeviceVisit>
  );
}
