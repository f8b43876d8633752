// At a table: which feature each phase shows, and the dialogs that open over them.
import { useComputed, useSignalEffect } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { stayAwake } from "../device/platform";
import { Knocks } from "../features/lobby/knocks";
import { Lobby } from "../features/lobby/lobby";
import { PlayersDialog } from "../features/lobby/players-dialog";
import { ReadyBar } from "../features/lobby/ready-bar";
import { SetAsideOffer } from "../features/lobby/set-aside-offer";
import { LiveGame } from "../features/play/live-game";
import { narrator } from "../features/play/narrator";
import { PlayScreen } from "../features/play/play-screen";
import { Ceremony } from "../features/results/ceremony";
import { Results } from "../features/results/results";
import { Menu } from "../features/visit/menu";
import { Outage } from "../features/visit/outage";
import { useShowingPresence } from "../features/visit/presence";
import { t } from "../i18n";
import type { View } from "../protocol/messages";
import type { Place } from "../rules/record/hand";
import { isAloneWithBots, maySetRules } from "../rules/view";
import type { AtTable } from "../session/at-table";
import { explainFailure } from "../session/failures";
import type { Play } from "../session/quick-start";
import { EndMatchButton } from "../ui/end-match-button";
import { useNotices } from "../ui/notices";
import { Reactions } from "../ui/reactions";
import { Skip } from "../ui/scores/skip";
import { HelpDialogs } from "./help-dialogs";
import { Lazy } from "./lazy";
import type { Router } from "./router";

const SLOW_MS = 700;

type TableProps = Omit<AtTable, "view" | "reactions"> & { router: Router; play: Play };

export function TableScreen({ router, play, ...table }: TableProps) {
  const { session, television } = table;
  const notices = useNotices();
  const game = useMemo(() => new LiveGame(session, notices, television), [session, television]);
  const reactions = useMemo(() => new Reactions(), [session]);
  const ceremony = useMemo(() => new Ceremony(), [session]);

  useEffect(stayAwake, []);
  useShowingPresence(session);
  const isPlaying = useComputed(() => session.view.value?.phase === "playing");
  useSignalEffect(() => {
    const [open, view] = [router.overlay.value?.name, session.view.peek()];
    if (!view || view.seat === null || !open || open === "menu") return;
    // Reading must cost nothing: bots can wait, and so can the deal.
    if (isPlaying.value && isAloneWithBots(view)) session.send({ type: "pause" });
    if ((open === "lesson" || open === "replay") && view.seats[view.seat]?.ready)
      session.send({ type: "ready", ready: false });
  });
  useLayoutEffect(() => {
    const narrate = narrator(session, notices);
    let phase: View["phase"] | undefined;
    return session.observe((message) => {
      game.hear(message);
      narrate(message);
      if (message.type === "reacted") reactions.show(message.seat, message.emoji);
      if (message.type !== "view" || message.phase === phase) return;
      if (message.phase === "countdown" && message.seat !== null) router.close();
      if (phase === "playing" && message.ended) ceremony.begin();
      else ceremony.goTo("none");
      phase = message.phase;
    });
  }, [session, game]);

  const view = session.view.value;
  if (!view) return <Outage session={session} />;
  const at = { ...table, view, reactions };
  const review = async (name: "coach" | "replay", match: number, start: Partial<Place> = {}) => {
    const saying = setInterval(() => notices.notify(t().trouble.loading), SLOW_MS);
    try {
      const { recordingOfMatch } = await import("./review");
      router.show({ name, recording: await recordingOfMatch(at, match, start) });
    } catch (error) {
      notices.notify(explainFailure(error));
    }
    clearInterval(saying);
  };
  const overlay = router.overlay.value;
  const isSolo = !!view.deal && view.seat !== null;
  const isResting = !isPlaying.value && view.phase !== "countdown";
  const stage = ceremony.stage.value;
  const readyBar = (
    <ReadyBar
      {...at}
      newDeal={() => play().catch((error) => notices.notify(explainFailure(error)))}
    />
  );
  return (
    <>
      {view.phase === "lobby" ? (
        <Lobby {...at} />
      ) : view.result && stage !== "call" && stage !== "cards" ? (
        <Results
          {...at}
          result={view.result}
          isCounting={stage === "counting"}
          finale={
            <>
              <SetAsideOffer {...at} />
              <Lazy.Finale result={view.result} celebrates={stage === "over"} />
            </>
          }
          solo={isSolo && <Lazy.SoloResult {...at} result={view.result} />}
          readyBar={readyBar}
          openCoach={() => review("coach", view.match)}
          openReplay={() => review("replay", view.match)}
        />
      ) : (
        <PlayScreen
          {...at}
          game={game}
          readyBar={
            <>
              {readyBar}
              <EndMatchButton kind="quiet" view={view} send={(request) => session.send(request)} />
            </>
          }
          ghost={isSolo && <Lazy.SoloLabel {...at} />}
          corner={<Lazy.Scoreboard {...at} />}
        />
      )}
      {isSolo && <Lazy.SoloNotes {...at} />}
      {television && <Lazy.Television />}
      {(stage === "cards" || stage === "counting") && <Skip skip={() => ceremony.goTo("over")} />}
      {overlay?.name === "sums" && view.result && (
        <Lazy.Sums result={view.result} member={view.member} />
      )}
      {overlay?.name === "photo" && view.result && (
        <Lazy.PhotoFinish
          result={view.result}
          watch={(start) => review("replay", view.match, start)}
        />
      )}
      {!overlay && isResting && <Knocks {...at} kind="floating" />}
      {!overlay && isResting && view.device_added_by !== null && <Lazy.NewDevice {...at} />}
      {overlay?.name === "members" && <Lazy.Members {...at} />}
      {overlay?.name === "devices" && <Lazy.Devices {...at} />}
      {overlay?.name === "menu" && <Menu {...at} />}
      {overlay?.name === "players" && <PlayersDialog {...at} />}
      {overlay?.name === "house" && maySetRules(view) && <Lazy.HouseRules {...at} />}
      {overlay?.name === "coach" && <Lazy.Coach recording={overlay.recording} router={router} />}
      {overlay?.name === "standings" && (
        <Lazy.Standings {...at} openReplay={(match) => review("replay", match, { hand: 0 })} />
      )}
      <HelpDialogs router={router} view={view} />
      {!session.online.value && <Outage session={session} />}
    </>
  );
}
