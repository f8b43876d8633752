// Which screen each address shows.
import type { ComponentType, FunctionComponent } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Starting } from "../board/starting";
import { hasServer, RELAYS } from "../device/site";
import { Visit } from "../features/visit/visit";
import type { WayToTable } from "../features/visit/way";
import { tidyCode } from "../protocol/codes";
import { accessTo, serverSource } from "../session/server/api";
import { connectToServer } from "../session/server/connect";
import { Blank, lazy, ScreenFailure } from "../ui/lazy";
import { Page } from "../ui/page";
import { HelpDialogs } from "./help-dialogs";
import type { Router, ScreenProps } from "./router";
import { playing, useMoveToServer } from "./starting";
import { TableScreen } from "./table-screen";

/** By the first part of the address. Any other address shows home. */
const ROUTES = new Map<string, ComponentType<ScreenProps>>([
  ["t", Table],
  ["invite", screen(() => import("../features/visit/phone/new-phone-table"), "NewPhoneTable")],
  ["game", DeviceTable],
  ["pad", screen(() => import("../features/scorepad/scorepad"), "ScorePad")],
  ["daily", screen(() => import("../features/daily/daily"), "Daily")],
  ["challenge", screen(() => import("../features/challenge/challenge"), "ChallengePage")],
  ["puzzles", screen(() => import("../features/puzzles/puzzles"), "Puzzles")],
  ["progress", screen(() => import("../features/progress/progress"), "ProgressPage")],
]);

const Home = lazy(() => import("./home-screen"), "HomeScreen", Blank, ScreenFailure);
const LinkedReplay = lazy(() => import("./review"), "LinkedReplay");
const PhoneVisit = lazy(
  () => import("../features/visit/phone/phone-visit"),
  "PhoneVisit",
  Blank,
  ScreenFailure,
);
const DeviceVisit = lazy(
  () => import("../features/visit/device/device-visit"),
  "DeviceVisit",
  Starting,
  ScreenFailure,
);

export function Screen({ router }: { router: Router }) {
  const { path } = router.route.value;
  const [, first = "", name = "", part] = path.split("/");
  const Shown = ROUTES.get(first) ?? Home;
  useEffect(() => {
    // Every way in is as good as home, but a guest needs no engine.
    if (first !== "t")
      import("../session/engine/python").then(({ engine }) => engine.prepare()).catch(() => {});
  }, [first]);
  return <Shown key={path} router={router} name={name} part={part} play={playing(router)} />;
}

/** Between two screens of paper, the dark behind them would flash. */
function Paper() {
  return <Page kind="narrow">{null}</Page>;
}

function screen<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, FunctionComponent<ScreenProps>>>,
  name: Name,
) {
  const Shown: FunctionComponent<ScreenProps> = lazy(load, name, Paper, ScreenFailure);
  return (props: ScreenProps) => (
    <>
      <Shown {...props} />
      <HelpDialogs router={props.router} />
    </>
  );
}

function Table(props: ScreenProps) {
  const { name, part } = props;
  if (hasServer) return <ServerTable {...props} />;
  if (!RELAYS.length) return <Home {...props} />;
  return (
    <PhoneVisit code={/^[a-z0-9]*/i.exec(name)?.[0] ?? ""} mayHost={part !== "tv"}>
      {(way) => <AtTable {...props} way={way} />}
    </PhoneVisit>
  );
}

function ServerTable(props: ScreenProps) {
  const code = tidyCode(props.name.replace(/%\w\w/g, ""));
  const way = useMemo(
    (): WayToTable => ({
      code,
      access: accessTo(code),
      source: serverSource(code),
      connect: (listener) => connectToServer(code, listener),
    }),
    [code],
  );
  return code ? <AtTable {...props} way={way} /> : <Home {...props} />;
}

function AtTable({ router, play, part, way }: ScreenProps & { way: WayToTable }) {
  if (part === "replay") return <LinkedReplay {...way} />;
  const { source, absence } = way;
  const television = part === "tv";
  return (
    <Visit
      way={way}
      television={television}
      quickStart={router.route.value.quickStart}
      help={<HelpDialogs router={router} />}
    >
      {(at) => <TableScreen {...at} {...{ source, absence, television, router, play }} />}
    </Visit>
  );
}

function DeviceTable({ router, play, name }: ScreenProps) {
  const moveToServer = useMoveToServer(router);
  const { quickStart } = router.route.value;
  return (
    <DeviceVisit id={name} quickStart={quickStart} moveToServer={moveToServer}>
      {(at) => (
        <TableScreen {...at} invitation={null} television={false} router={router} play={play} />
      )}
    </DeviceVisit>
  );
}
