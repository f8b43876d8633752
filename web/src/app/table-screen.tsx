// At a table: which feature each phase shows, and the dialogs that open over them.
import { useComputed, useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import type { Sharing } from "../board/sharing";
import { isInAppleTab, stayAwake } from "../device/platform";
import { Lobby } from "../features/lobby/lobby";
import { ReadyBar } from "../features/lobby/ready-bar";
import { LiveGame } from "../features/play/live-game";
import { narrator, sayWhyRefused } from "../features/play/narrator";
import { PlayScreen } from "../features/play/play-screen";
import { Ceremony } from "../features/results/ceremony";
import { Menu } from "../features/visit/menu/menu";
import { Outage } from "../features/visit/outage";
import { useShowingPresence } from "../features/visit/presence";
import type { Absence } from "../features/visit/way";
import type { View } from "../protocol/messages";
import type { Place } from "../rules/record/hand";
import { isAloneWithBots, maySetRules } from "../rules/view";
import type { AtTable } from "../session/at-table";
import { explainFailure } from "../session/failures";
import type { Play } from "../session/quick-start";
import { Reactions } from "../session/reactions";
import { Blank, lazy, Optional, ScreenFailure } from "../ui/lazy";
import { notices } from "../ui/notices";
import { EndMatchButton } from "../widgets/end-match/end-match-button";
import { Skip } from "../widgets/scores/skip";
import { HelpDialogs } from "./help-dialogs";
import type { Router } from "./router";
import { t } from "./words";

const loadResults = () => import("../features/results/results");
const Results = lazy(loadResults, "Results", Blank, ScreenFailure);
const Finale = lazy(() => import("../features/results/finale/finale"), "Finale", Optional);
const NewGame = lazy(() => import("./solo/solo"), "NewGame", Optional);
const Review = lazy(() => import("./review-dialog"), "ReviewDialog");
const Standings = lazy(() => import("../features/results/standings/standings"), "StandingsDialog");
const HouseRules = lazy(() => import("../features/house-rules/house-rules"), "HouseRules");
const Players = lazy(() => import("../features/lobby/players/players-dialog"), "PlayersDialog");
const Knocks = lazy(() => import("../features/lobby/players/knocks"), "Knocks", Blank);
const Offer = lazy(
  () => import("../features/lobby/players/set-aside-offer"),
  "SetAsideOffer",
  Blank,
);
const Members = lazy(() => import("../features/lobby/players/members-dialog"), "MembersDialog");
const Devices = lazy(() => import("../features/devices/devices-dialog"), "DevicesDialog");
const NewDevice = lazy(() => import("../features/devices/new-device"), "NewDevice", Optional);
const Television = lazy(() => import("../features/television/television"), "Television", Optional);
const Scoreboard = lazy(() => import("../features/television/television"), "Scoreboard", Optional);
const JoinCode = lazy(() => import("../features/television/television"), "JoinCode", Optional);
const SoloNotes = lazy(() => import("./solo/solo"), "SoloNotes", Optional);
const SoloLabel = lazy(() => import("./solo/solo"), "SoloLabel", Optional);
const UnlessChallenge = lazy(() => import("./solo/solo"), "UnlessChallenge", Optional);
const SoloResult = lazy(() => import("./solo/solo"), "SoloResult", Optional);
const HomeScreenOffer = lazy(
  () => import("../features/data/home-screen-offer"),
  "HomeScreenOffer",
  Optional,
);

const SLOW_MS = 700;

type TableProps = Omit<AtTable, "view" | "reactions"> & {
  router: Router;
  play: Play;
  absence?: Absence;
  /** With `second`. */
  sharing?: Sharing;
};

export function TableScreen({ router, play, absence, sharing, ...table }: TableProps) {
  const { session, second, television } = table;
  const game = useMemo(
    () => new LiveGame(session, television, sharing?.keyboards[0]),
    [session, television],
  );
  const secondGame = useMemo(
    () => second && new LiveGame(second, false, sharing?.keyboards[1]),
    [second],
  );
  const reactions = useMemo(() => new Reactions(), [session]);
  const ceremony = useMemo(() => new Ceremony(), [session]);

  useEffect(stayAwake, []);
  useShowingPresence(session, second);
  const isPlaying = useComputed(() => session.view.value?.phase === "playing");
  useSignalEffect(() => {
    const [open, view] = [router.overlay.value?.name, session.view.peek()];
    if (!view || view.seat === null || !open || open === "menu") return;
    // Reading must cost nothing: bots can wait, and so can the deal.
    if (isPlaying.value && (second || isAloneWithBots(view))) session.send({ type: "pause" });
    if (open === "replay" && view.seats[view.seat]?.ready)
      session.send({ type: "ready", ready: false });
  });
  const isLearning = useComputed(() => router.overlay.value?.name === "lesson");
  useSignalEffect(() => {
    if (!isLearning.value || !session.online.value) return;
    session.pass({ type: "learn" });
    return () => session.pass({ type: "learn", learning: false });
  });
  useLayoutEffect(() => {
    const narrate = narrator(session);
    let phase: View["phase"] | undefined;
    return session.observe((message) => {
      game.hear(message);
      narrate(message);
      if (message.type === "reacted") reactions.show(message.seat, message.emoji);
      if (message.type !== "view" || message.phase === phase) return;
      if (message.phase === "countdown" && message.seat !== null && !isLearning.peek())
        router.close();
      // While the cards fly home.
      if (message.ended) loadResults().catch(() => {});
      if (phase === "playing" && message.ended) ceremony.begin();
      else ceremony.goTo("none");
      phase = message.phase;
    });
  }, [session, game]);

  useLayoutEffect(
    () =>
      second?.observe((message) => {
        const view = second.view.peek();
        secondGame?.hear(message);
        if (view && message.type === "refused") sayWhyRefused(view, message);
      }),
    [second],
  );

  const view = session.view.value;
  const replay = async (match: number, start: Partial<Place> = {}) => {
    const saying = setInterval(() => notices.notify(t().loading), SLOW_MS);
    try {
      const { recordingOfMatch } = await import("./review");
      router.show({
        name: "replay",
        recording: await recordingOfMatch({ ...table, view }, match, start),
      });
    } catch (error) {
      notices.notify(explainFailure(error));
    }
    clearInterval(saying);
  };
  const open = router.overlay.value?.name;
  const standings = open === "standings" && (
    <Standings {...table} view={view} openReplay={(match) => replay(match, { hand: 0 })} />
  );
  const outage = <Outage session={session} absence={absence} />;
  if (!view)
    return (
      <>
        {outage}
        {standings}
      </>
    );
  const at = { ...table, view, reactions };
  const isSolo = !!view.deal && view.seat !== null;
  const isResting = !isPlaying.value && view.phase !== "countdown";
  const stage = ceremony.stage.value;
  const offer = view.set_aside && <Offer {...at} />;
  const readyBar = <ReadyBar {...at} newGame={<NewGame view={view} play={play} />} />;
  const ownVerdict = (usual: ComponentChildren, instead?: string) =>
    isSolo ? (
      <UnlessChallenge view={view} instead={instead}>
        {usual}
      </UnlessChallenge>
    ) : (
      usual
    );
  return (
    <>
      {view.phase === "lobby" ? (
        <Lobby {...at} offer={offer} />
      ) : view.result && stage !== "call" && stage !== "cards" ? (
        <Results
          {...at}
          result={view.result}
          isCounting={stage === "counting"}
          finale={
            <>
              {offer}
              {ownVerdict(<Finale result={view.result} celebrates={stage === "over"} />)}
              {view.phase === "finished" && table.invitation?.access.own && isInAppleTab() && (
                <HomeScreenOffer />
              )}
            </>
          }
          solo={isSolo && <SoloResult {...at} result={view.result} />}
          verdict={(usual) => ownVerdict(usual, t().beatMyHand)}
          readyBar={readyBar}
          joinCode={<JoinCode {...at} />}
        />
      ) : (
        <PlayScreen
          {...at}
          game={game}
          secondGame={secondGame}
          sharing={sharing}
          readyBar={
            <>
              {readyBar}
              <EndMatchButton kind="quiet" view={view} send={(request) => session.send(request)} />
            </>
          }
          ghost={isSolo && <SoloLabel {...at} />}
          corner={<Scoreboard {...at} />}
        />
      )}
      {isSolo && <SoloNotes {...at} />}
      {television && <Television />}
      {(stage === "cards" || stage === "counting") && <Skip skip={() => ceremony.goTo("over")} />}
      {(open === "sums" || open === "coach" || open === "photo") && view.result && (
        <Review
          {...at}
          result={view.result}
          part={open}
          watch={(start) => replay(view.match, start)}
        />
      )}
      {!open && isResting && view.knocks.length > 0 && <Knocks {...at} kind="floating" />}
      {!open && isResting && view.device_added_by !== null && <NewDevice {...at} />}
      {open === "members" && <Members {...at} />}
      {open === "devices" && <Devices {...at} />}
      {open === "menu" && <Menu {...at} />}
      {open === "players" && <Players {...at} />}
      {open === "house" && maySetRules(view) && <HouseRules {...at} />}
      {standings}
      <HelpDialogs router={router} view={view} />
      {!session.online.value && outage}
    </>
  );
}
