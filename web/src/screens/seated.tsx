// At a table: which screen each phase shows.
import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { stayAwake } from "../device/platform";
import { t } from "../i18n";
import type { TableInfo, View } from "../net/protocol";
import type { Session } from "../net/session";
import { GameScreen } from "./game";
import { HelpDialogs } from "./help";
import { isAloneWithBots, LiveGame } from "./live-game";
import { Lobby } from "./lobby";
import { TableDialogs } from "./menu";
import { narrator } from "./narrator";
import { overlay } from "./navigation";
import { FloatingNotice } from "./notices";
import { Scores } from "./scores";

const FREEZE_MS = 2000;

/** What the screens of a table share. */
export interface AtTable {
  session: Session;
  view: View;
  info: TableInfo;
  television: boolean;
}

export function Seated({ session, info, television }: Omit<AtTable, "view">) {
  const game = useMemo(() => new LiveGame(session, television), [session, television]);
  const frozen = useSignal(false);
  const justEnded = useSignal(false);

  useEffect(stayAwake, []);
  useLayoutEffect(() => {
    document.documentElement.classList.toggle("television", television);
    return () => document.documentElement.classList.remove("television");
  }, [television]);
  useSignalEffect(() => {
    const [open, view] = [overlay.value, session.view.peek()];
    if (!view || view.seat === null || !open || open === "menu") return;
    // Reading must cost nothing: bots can wait, and so can the deal.
    if (view.phase === "playing" && isAloneWithBots(view)) session.send({ type: "pause" });
    if (open === "lesson" || open === "replay") session.send({ type: "ready", ready: false });
  });
  useLayoutEffect(() => {
    const narrate = narrator(session);
    let phase: View["phase"] | undefined;
    let timer = 0;
    const thaw = () => {
      frozen.value = false;
    };
    return session.observe((message) => {
      game.hear(message);
      narrate(message);
      if (message.type !== "view" || message.phase === phase) return;
      frozen.value = justEnded.value = phase === "playing" && !!message.ended;
      phase = message.phase;
      clearTimeout(timer);
      timer = setTimeout(thaw, FREEZE_MS);
    });
  }, [session, game]);

  const view = session.view.value;
  if (!view) return <Outage session={session} />;
  const at = { session, view, info, television };
  const showsScores = (view.phase === "scored" || view.phase === "finished") && !frozen.value;
  const isOnPaper = view.phase === "lobby" || showsScores;
  return (
    <>
      {view.phase === "lobby" && <Lobby {...at} />}
      {showsScores && <Scores {...at} celebrates={justEnded.value} />}
      {isOnPaper ? <FloatingNotice /> : <GameScreen {...at} game={game} />}
      <TableDialogs {...at} />
      <HelpDialogs view={view} />
      {!session.online.value && <Outage session={session} />}
    </>
  );
}

function Outage({ session }: { session: Session }) {
  const { outage, view } = session;
  return (
    <p class={view.value ? "outage" : "outage late"} role="alert">
      {(outage.value && t().errors[outage.value]) ?? t().trouble.reconnecting}
    </p>
  );
}
