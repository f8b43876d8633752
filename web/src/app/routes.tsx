// Which screen each address shows.
import type { ComponentType, FunctionComponent } from "preact";
import { useMemo } from "preact/hooks";
import { Starting } from "../board/starting";
import { hasServer } from "../device/site";
import { Visit } from "../features/visit/visit";
import { tidyCode } from "../protocol/codes";
import { accessTo, serverSource } from "../session/server/api";
import { connectToServer } from "../session/server/connect";
import { Blank, lazy, ScreenFailure } from "../ui/lazy";
import { HelpDialogs } from "./help-dialogs";
import type { Router, ScreenProps } from "./router";
import { playing, useMoveToServer } from "./starting";
import { TableScreen } from "./table-screen";

/** By the first part of the address. Any other address shows home. */
const ROUTES = new Map<string, ComponentType<ScreenProps>>([
  ["t", ServerTable],
  ["game", DeviceTable],
  ["pad", screen(() => import("../features/scorepad/scorepad"), "ScorePad")],
  ["daily", screen(() => import("../features/daily/daily"), "Daily")],
  ["challenge", screen(() => import("../features/challenge/challenge"), "ChallengePage")],
  ["puzzles", screen(() => import("../features/puzzles/puzzles"), "Puzzles")],
  ["progress", screen(() => import("../features/progress/progress"), "ProgressPage")],
]);

const Home = lazy(() => import("./home-screen"), "HomeScreen", Blank, ScreenFailure);
const LinkedReplay = lazy(() => import("./review"), "LinkedReplay");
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
  return <Shown key={path} router={router} name={name} part={part} play={playing(router)} />;
}

function screen<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, FunctionComponent<ScreenProps>>>,
  name: Name,
) {
  const Shown: FunctionComponent<ScreenProps> = lazy(load, name, Starting, ScreenFailure);
  return (props: ScreenProps) => (
    <>
      <Shown {...props} />
      <HelpDialogs router={props.router} />
    </>
  );
}

function ServerTable(props: ScreenProps) {
  const { router, play, name, part } = props;
  const code = tidyCode(name.replace(/%\w\w/g, ""));
  const [source, access] = useMemo(() => [serverSource(code), accessTo(code)] as const, [code]);
  if (!code || !hasServer) return <Home {...props} />;
  if (part === "replay") return <LinkedReplay code={code} source={source} access={access} />;
  const television = part === "tv";
  return (
    <Visit
      code={code}
      access={access}
      television={television}
      quickStart={router.route.value.quickStart}
      connect={(listener) => connectToServer(code, listener)}
      help={<HelpDialogs router={router} />}
    >
      {(at) => (
        <TableScreen {...at} source={source} television={television} router={router} play={play} />
      )}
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
