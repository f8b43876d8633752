// The features that a hand does not need. Each is fetched when it is first shown.
import { signal, useSignal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { ROOT } from "../device/site";
import { Starting } from "../features/visit/starting";
import { loadMore, t } from "../i18n";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Link } from "../ui/link";

let styles: Promise<unknown> | undefined;

function loadStyles(): Promise<unknown> {
  styles ??= new Promise((onload, onerror) => {
    const href = document.querySelector<HTMLMetaElement>("[name=more-styles]")?.content;
    const link = Object.assign(document.createElement("link"), { href, onload, onerror });
    link.rel = "stylesheet";
    document.head.append(link);
  });
  return styles;
}

const Nothing = () => null;

/** `Waiting` is shown meanwhile. With `Nothing`, the screen can do without it, and a failure is not told. */
function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Waiting: ComponentType = Loading,
) {
  const loaded = signal<ComponentType<Props> | null>(null);
  return (props: Props) => {
    const hasFailed = useSignal(false);
    useLayoutEffect(() => {
      if (loaded.peek()) return;
      Promise.all([load(), loadMore(), loadStyles()]).then(
        ([component]) => {
          loaded.value = component;
        },
        () => {
          hasFailed.value = Waiting !== Nothing;
        },
      );
    }, []);
    const Loaded = loaded.value;
    if (Loaded) return <Loaded {...props} />;
    return hasFailed.value ? <LoadFailure /> : <Waiting />;
  };
}

/** A dialog, so that taps do not fall through to the table, and a slow fetch can be given up. */
function Loading() {
  return (
    <Dialog kind="late" title={t().trouble.loading} closeAction="cancel">
      {null}
    </Dialog>
  );
}

/** Browsers remember a failed import, so only a reload helps. Offline, that would lose the page. */
function LoadFailure() {
  const retry = () =>
    fetch(new URL("healthz", ROOT)).then(
      () => location.reload(),
      () => {},
    );
  return (
    <Dialog title={t().errors.other}>
      <div class="stack">
        <p>{t().trouble.network}</p>
        <Button kind="primary" action="again" onClick={retry}>
          {t().trouble.retry}
        </Button>
        <Link to="/" kind="button">
          {t().home.title}
        </Link>
      </div>
    </Dialog>
  );
}

export const Lazy = {
  Lesson: lazy(async () => (await import("../features/lesson/lesson")).Lesson),
  HouseRules: lazy(async () => (await import("../features/house-rules/house-rules")).HouseRules),
  BotGame: lazy(async () => (await import("../features/house-rules/bot-game")).BotGame),
  DeviceVisit: lazy(
    async () => (await import("../features/visit/device-visit")).DeviceVisit,
    Starting,
  ),
  RecentTables: lazy(
    async () => (await import("../features/home/recent-tables")).RecentTables,
    Nothing,
  ),
  Data: lazy(async () => (await import("../features/data/data-dialog")).DataDialog),
  ScorePad: lazy(async () => (await import("../features/scorepad/scorepad")).ScorePad, Starting),
  Sums: lazy(async () => (await import("../features/results/sums-dialog")).SumsDialog),
  PhotoFinish: lazy(async () => (await import("../features/results/photo-finish")).PhotoFinish),
  Finale: lazy(async () => (await import("../features/results/finale")).Finale, Nothing),
  Television: lazy(
    async () => (await import("../features/television/television")).Television,
    Nothing,
  ),
  Scoreboard: lazy(
    async () => (await import("../features/television/television")).Scoreboard,
    Nothing,
  ),
  Daily: lazy(async () => (await import("../features/daily/daily")).Daily, Starting),
  Challenge: lazy(
    async () => (await import("../features/challenge/challenge")).ChallengePage,
    Starting,
  ),
  Puzzles: lazy(async () => (await import("../features/puzzles/puzzles")).Puzzles, Starting),
  Progress: lazy(
    async () => (await import("../features/progress/progress")).ProgressPage,
    Starting,
  ),
  SoloNotes: lazy(async () => (await import("./solo")).SoloNotes, Nothing),
  SoloResult: lazy(async () => (await import("./solo")).SoloResult, Nothing),
  SoloLabel: lazy(async () => (await import("./solo")).SoloLabel, Nothing),
  Standings: lazy(async () => (await import("../features/results/standings")).StandingsDialog),
  Devices: lazy(async () => (await import("../features/devices/devices-dialog")).DevicesDialog),
  Door: lazy(async () => (await import("../features/visit/door")).Door),
  NewDevice: lazy(async () => (await import("../features/devices/new-device")).NewDevice, Nothing),
  Members: lazy(async () => (await import("../features/lobby/members-dialog")).MembersDialog),
  ServerTables: lazy(
    async () => (await import("../features/home/server-tables")).ServerTables,
    Nothing,
  ),
  Coach: lazy(async () => (await import("./review")).Coach),
  Replay: lazy(async () => (await import("./review")).ReplayWithCoach),
  LinkedReplay: lazy(async () => (await import("./review")).LinkedReplay),
};
