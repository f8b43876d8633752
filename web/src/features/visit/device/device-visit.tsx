// A game that runs on this device: from its address to a seat.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Medallion } from "../../../board/overlays";
import type { Sharing } from "../../../board/sharing";
import { SHARING } from "../../../board/sharing";
import { Starting } from "../../../board/starting";
import { askToPersist } from "../../../device/offline";
import { oneOf } from "../../../i18n";
import type { AtTable } from "../../../session/at-table";
import { connectAlone } from "../../../session/engine/device-transport";
import { GameLog } from "../../../session/engine/game-log";
import { engine } from "../../../session/engine/python";
import { deviceSource } from "../../../session/engine/source";
import { explainError, explainFailure, RulesError } from "../../../session/failures";
import type { QuickStart } from "../../../session/quick-start";
import { chosenName, startQuickly } from "../../../session/quick-start";
import { Session } from "../../../session/session";
import type { Way } from "../../../ui/dead-end";
import { DeadEnd } from "../../../ui/dead-end";
import { notices } from "../../../ui/notices";
import { useRepeat } from "../../../ui/use-repeat";
import { protectNames } from "../protect-names";
import { bringEmblem, rememberResults } from "../remember";
import { EngineProgress, Unsaved } from "./notes";
import { firstView, joinSecond } from "./second-player";
import { t } from "./words";

const COUNTDOWN_SECONDS = 3;

interface DeviceVisitProps {
  id: string;
  quickStart?: QuickStart;
  /** Moves a new game to the server, if there is one. */
  moveToServer: (() => void) | null;
  children: (
    at: Pick<AtTable, "session" | "second" | "source"> & { sharing?: Sharing },
  ) => ComponentChildren;
}

export function DeviceVisit({ id, quickStart, moveToServer, children }: DeviceVisitProps) {
  const log = useMemo(() => new GameLog(id), [id]);
  const source = useMemo(() => deviceSource(log), [log]);
  const session = useSignal<Session | null>(null);
  const second = useSignal<Session | undefined>(undefined);
  const failure = useSignal<unknown>(null);
  const isStarting = useSignal(true);
  const tries = useSignal(0);
  const beganAt = () => Math.max(quickStart?.tappedAt ?? 0, engine.fetchedAt);

  useEffect(() => {
    let isWanted = true;
    const arrive = async () => {
      const python = await engine.start();
      if (!isWanted) return;
      const isNew = quickStart && !log.entries.length;
      const waited = quickStart?.stopsInLobby ? 0 : (performance.now() - beganAt()) / 1000;
      const fresh = isNew
        ? {
            rules: quickStart.rules,
            deal: quickStart.deal || null,
            deal_from: quickStart.dealFrom,
            waited,
          }
        : undefined;
      const name = quickStart?.name ?? chosenName();
      const [connect, connectSecond] = connectAlone(python, log, fresh);
      const made = new Session(id, { type: "join", name }, connect);
      const isForTwo = () => !!(quickStart?.isForTwo || log.secondToken);
      session.value = made;
      made.observe(rememberResults(id, isForTwo));
      made.observe(protectNames);
      if (isNew) bringEmblem(made);
      made.observe((message) => message.type === "view" && message.result && askToPersist());
      await (isNew ? startQuickly(made, quickStart) : firstView(made));
      if (isWanted && isForTwo()) {
        second.value = joinSecond(made, connectSecond);
        await firstView(second.value);
      }
      isStarting.value = false;
    };
    arrive().catch((error) => {
      if (isWanted && quickStart && !quickStart.isForTwo && moveToServer) moveToServer();
      else failure.value = error;
    });
    return () => {
      isWanted = false;
      session.peek()?.close();
      second.peek()?.close();
      notices.clear();
    };
  }, [tries.value]);

  const again = () => {
    session.peek()?.close();
    second.peek()?.close();
    failure.value = session.value = null;
    [second.value, isStarting.value] = [undefined, true];
    tries.value++;
  };
  const current = session.value;
  const ended = current?.ended.value?.code;
  if (failure.value) {
    return <DeadEnd text={explainFailure(failure.value)} way={[t().retry, again]} />;
  }
  if (ended === "unknown_table" && log.isUnread)
    return <DeadEnd text={t().gamesUnread} way={[t().retry, again]} />;
  if (ended === "bad_rules") {
    return <DeadEnd text={explainFailure(new RulesError(current?.ended.value?.reason))} />;
  }
  if (ended) {
    const way: Way = [ended === "replaced" ? t().playHere : t().retry, again];
    const text = oneOf(t().endings, ended) ?? explainError(ended);
    return <DeadEnd text={text} way={ended === "unknown_table" ? undefined : way} />;
  }
  if (current?.view.value && !isStarting.value) {
    return (
      <>
        {children({
          session: current,
          second: second.value,
          sharing: second.value && SHARING,
          source,
        })}
        <Unsaved log={log} session={current} />
      </>
    );
  }
  const progress = engine.progress.value;
  return (
    <Starting>
      {progress === null && quickStart && !quickStart.stopsInLobby ? (
        <EarlyCountdown since={beganAt()} />
      ) : (
        <EngineProgress />
      )}
    </Starting>
  );
}

/** The table's own countdown goes on from this one. */
function EarlyCountdown({ since }: { since: number }) {
  const [now, setNow] = useState(performance.now());
  useRepeat(() => setNow(performance.now()), 100);
  const left = Math.max(1, Math.ceil(COUNTDOWN_SECONDS - (now - since) / 1000));
  return <Medallion hand={1} seconds={left} />;
}
