// Which screen each address shows.
import { useMemo } from "preact/hooks";
import { Home } from "../features/home/home";
import { Visit } from "../features/visit/visit";
import { tidyCode } from "../protocol/codes";
import type { RecordedHand } from "../rules/record/hand";
import { serverSource } from "../session/server/api";
import { connectToServer } from "../session/server/connect";
import { Announcer } from "../ui/notices";
import { useBackStep } from "../ui/routing";
import { HelpDialogs } from "./help-dialogs";
import { Lazy } from "./lazy";
import type { Router } from "./router";
import { TableScreen } from "./table-screen";

export function App({ router }: { router: Router }) {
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
  const [, typed, part] = /^\/t\/([^/]+)\/?(\w*)/.exec(router.route.value.path) ?? [];
  const code = typed && tidyCode(typed.replace(/%\w\w/g, ""));
  return (
    <>
      {/* Hidden, not removed: the seat is kept during a lesson or a replay. */}
      <div hidden={!!covering}>
        {code ? (
          <TableRoute key={code + part} router={router} code={code} part={part} />
        ) : (
          <HomeRoute router={router} />
        )}
      </div>
      {covering}
      <Announcer />
    </>
  );
}

function HomeRoute({ router }: { router: Router }) {
  const watch = (hands: RecordedHand[]) =>
    router.show({ name: "replay", recording: { hands, start: { hand: 0, seat: 0, ms: 0 } } });
  return (
    <>
      <Home enter={(code, quickStart) => router.goTo(`/t/${code}`, quickStart)} watch={watch} />
      <HelpDialogs router={router} />
    </>
  );
}

function TableRoute({ router, code, part }: { router: Router; code: string; part?: string }) {
  const source = useMemo(() => serverSource(code), [code]);
  if (part === "replay") return <Lazy.LinkedReplay code={code} source={source} />;
  const table = { source, television: part === "tv" };
  return (
    <Visit
      {...table}
      code={code}
      quickStart={router.route.value.quickStart}
      connect={(listener) => connectToServer(code, listener)}
      help={<HelpDialogs router={router} />}
    >
      {(at) => <TableScreen {...table} {...at} router={router} />}
    </Visit>
  );
}
