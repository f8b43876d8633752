// Starts the engine and the table that this browser hosts, and keeps both running.
import { useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Starting } from "../../../board/starting";
import type { GameHead } from "../../../device/database";
import { askToPersist } from "../../../device/offline";
import { stayAwake } from "../../../device/platform";
import { DeviceTransport } from "../../../session/engine/device-transport";
import { GameLog } from "../../../session/engine/game-log";
import { engine } from "../../../session/engine/python";
import { deviceSource } from "../../../session/engine/source";
import { explainFailure } from "../../../session/failures";
import { phoneAccess } from "../../../session/phones/access";
import { HostedTable } from "../../../session/phones/hosted-table";
import type { PhoneTable } from "../../../session/phones/invitation";
import { DeadEnd } from "../../../ui/dead-end";
import { notices } from "../../../ui/notices";
import { useQuestion } from "../../../ui/question";
import { RoutingContext, useBackStep, useRouting } from "../../../ui/routing";
import { EngineProgress, Unsaved } from "../device/notes";
import type { WayToTable } from "../way";
import { t } from "./words";

interface HostVisitProps {
  table: PhoneTable;
  head: GameHead;
  children: (way: WayToTable) => ComponentChildren;
}

export function HostVisit({ table, head, children }: HostVisitProps) {
  const log = useMemo(() => new GameLog(head.id, head.hosting), []);
  const hosted = useSignal<HostedTable | null>(null);
  const failure = useSignal<unknown>(null);
  const tries = useSignal(0);
  useEffect(() => {
    let isWanted = true;
    const own = { secret: head.hosting?.secret ?? "", isNew: !head.length };
    askToPersist();
    engine.keep();
    engine.start().then(
      (python) => {
        if (isWanted) hosted.value = new HostedTable(python, table, log, own);
      },
      (error) => {
        failure.value = error;
      },
    );
    return () => {
      isWanted = false;
      hosted.peek()?.close();
    };
  }, [tries.value]);
  useEffect(stayAwake, []);
  const current = hosted.value;
  const way = useMemo(() => current && wayTo(current, table, log), [current]);
  useSignalEffect(() => {
    if (hosted.value?.problem.value === "no_route") notices.notify(t().someoneTried);
  });

  const again = () => {
    hosted.peek()?.close();
    failure.value = hosted.value = null;
    tries.value++;
  };
  const ended = current?.ended.value;
  if (failure.value)
    return <DeadEnd text={explainFailure(failure.value)} way={[t().retry, again]} />;
  if (ended) {
    const label = ended === "replaced" ? t().playHere : t().retry;
    return <DeadEnd text={t().hostingEnded[ended]} way={[label, again]} />;
  }
  if (!way || !current?.hasStarted.value) {
    return (
      <Starting>
        <EngineProgress />
      </Starting>
    );
  }
  return <AskBeforeLeaving hosted={current}>{children(way)}</AskBeforeLeaving>;
}

function wayTo(hosted: HostedTable, table: PhoneTable, log: GameLog): WayToTable {
  const { game, problem } = hosted;
  return {
    code: table.code,
    access: {
      ...phoneAccess(table),
      // With the game, so that it goes wherever the game goes.
      keptToken: async () => log.token,
      keepToken: async (token) => game.keepToken(token),
      own: { problem: () => problem.value && t().problems[problem.value] },
    },
    source: deviceSource(log),
    connect: (listener) => new DeviceTransport(game, listener),
    banner: (session) => <Unsaved log={log} session={session} />,
  };
}

function AskBeforeLeaving({
  hosted,
  children,
}: {
  hosted: HostedTable;
  children: ComponentChildren;
}) {
  const routing = useRouting();
  const [ask, question] = useQuestion();
  const goTo = (path: string) =>
    hosted.guests.peek().length
      ? ask({ ...t().leavingHost, act: () => routing.goTo(path) })
      : routing.goTo(path);
  const guarded = useMemo(() => ({ ...routing, goTo }), []);
  useBackStep(hosted.guests.value.length && !question ? () => goTo("/") : null, true);
  return (
    <>
      <RoutingContext.Provider value={guarded}>{children}</RoutingContext.Provider>
      {question}
    </>
  );
}
