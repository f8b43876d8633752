// A game that runs on this device: from its address to a seat.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { askToPersist } from "../../device/offline";
import { more, t } from "../../i18n";
import type { AtTable } from "../../session/at-table";
import { DeviceTransport } from "../../session/engine/device-transport";
import type { Engine } from "../../session/engine/engine";
import { GameLog } from "../../session/engine/game-log";
import { deviceSource } from "../../session/engine/source";
import { explainFailure, RulesError } from "../../session/failures";
import type { QuickStart } from "../../session/quick-start";
import { chosenName, startQuickly } from "../../session/quick-start";
import { Session } from "../../session/session";
import type { Way } from "../../ui/dead-end";
import { DeadEnd } from "../../ui/dead-end";
import { useNotices } from "../../ui/notices";
import { Progress } from "../../ui/progress";
import { protectNames } from "./protect-names";
import { bringEmblem, rememberResults } from "./remember";
import { EarlyCountdown, Starting } from "./starting";

interface DeviceVisitProps {
  id: string;
  engine: Engine;
  quickStart?: QuickStart;
  /** Moves a new game to the server, if there is one. */
  moveToServer: (() => void) | null;
  children: (at: Pick<AtTable, "session" | "source">) => ComponentChildren;
}

export function DeviceVisit({ id, engine, quickStart, moveToServer, children }: DeviceVisitProps) {
  const notices = useNotices();
  const log = useMemo(() => new GameLog(id), [id]);
  const source = useMemo(() => deviceSource(engine, log), [log]);
  const session = useSignal<Session | null>(null);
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
        ? { rules: quickStart.rules, deal: quickStart.deal, deal_from: quickStart.dealFrom, waited }
        : undefined;
      const name = quickStart?.name ?? chosenName();
      const made = new Session(
        id,
        { type: "join", name },
        (listener) => new DeviceTransport(python, log, listener, fresh),
      );
      session.value = made;
      made.observe(rememberResults(id));
      made.observe(protectNames);
      if (isNew) bringEmblem(made);
      made.observe((message) => message.type === "view" && message.result && askToPersist());
      if (isNew) await startQuickly(made, quickStart);
      isStarting.value = false;
    };
    arrive().catch((error) => {
      if (isWanted && quickStart && moveToServer) moveToServer();
      else failure.value = error;
    });
    return () => {
      isWanted = false;
      session.peek()?.close();
      notices.clear();
    };
  }, [tries.value]);

  const again = () => {
    failure.value = session.value = null;
    tries.value++;
  };
  const [current, words] = [session.value, t().offline];
  const ended = current?.ended.value?.code;
  if (failure.value) {
    return <DeadEnd text={explainFailure(failure.value)} way={[t().trouble.retry, again]} />;
  }
  if (ended === "unknown_table" && log.isUnread)
    return <DeadEnd text={more().tables.unread} way={[t().trouble.retry, again]} />;
  if (ended === "bad_rules") {
    return <DeadEnd text={explainFailure(new RulesError(current?.ended.value?.reason))} />;
  }
  if (ended) {
    const way: Way = [ended === "replaced" ? t().trouble.playHere : t().trouble.retry, again];
    const text = words.endings[ended] ?? t().errors[ended] ?? t().errors.other;
    return <DeadEnd text={text} way={ended === "unknown_table" ? undefined : way} />;
  }
  if (current?.view.value && !isStarting.value) {
    return (
      <>
        {children({ session: current, source })}
        {log.isUnsaved.value && <Unsaved isPlaying={current.view.value.phase === "playing"} />}
      </>
    );
  }
  const progress = engine.progress.value;
  return (
    <Starting>
      {progress === null && quickStart && !quickStart.stopsInLobby ? (
        <EarlyCountdown since={beganAt()} />
      ) : (
        <div class="plaque late">
          <Progress
            label={progress === null ? t().trouble.loading : words.fetching}
            share={progress}
          />
        </div>
      )}
    </Starting>
  );
}

/** In a hand it is said once, so that it covers no card. */
function Unsaved({ isPlaying }: { isPlaying: boolean }) {
  const [notices, text] = [useNotices(), t().offline.unsaved];
  useEffect(() => {
    if (isPlaying) notices.notify(text);
  }, []);
  return isPlaying ? null : (
    <p class="unsaved" role="alert">
      {text}
    </p>
  );
}
