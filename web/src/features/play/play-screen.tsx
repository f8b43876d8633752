// The live table: the board, and the buttons and messages that lie over it.
import { computed, useComputed, useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { BoardView } from "../../board/board-view";
import { CornerButton } from "../../board/corner-button";
import type { Plan } from "../../board/layout/plan";
import type { SeatPlan } from "../../board/layout/plan-seat";
import { bottom, cssOf, middle } from "../../board/layout/rect";
import { BoardNotices, Facing } from "../../board/overlays";
import { PileNames } from "../../board/pile-names";
import type { Sharing } from "../../board/sharing";
import { isTouched } from "../../device/platform";
import { isInFirstMatch, needsLesson, settings } from "../../device/settings";
import { listOf } from "../../i18n";
import type { View } from "../../protocol/messages";
import type { AtTable } from "../../session/at-table";
import { Button } from "../../ui/button";
import { lazy, Optional } from "../../ui/lazy";
import { useRouting } from "../../ui/routing";
import { LessonOffer } from "../../widgets/help-buttons";
import { Reaction, ReactionBar } from "../../widgets/reactions";
import { useKey } from "../../widgets/use-key";
import { useBackGuard } from "./back-guard";
import type { LiveGame } from "./live-game";
import { MoveButtons } from "./move-buttons";
import { Countdown, Pause, Verdict } from "./overlays";
import * as css from "./play.module.css";
import { t } from "./words";

const KeyCaps = lazy(() => import("./key-caps"), "KeyCaps", Optional);

interface PlayProps extends AtTable {
  game: LiveGame;
  /** Of the other person, when two play on this device. */
  secondGame?: LiveGame;
  sharing?: Sharing;
  readyBar: ComponentChildren;
  /** What a television shows in the corner that the plan keeps for it. */
  corner: ComponentChildren;
  /** Takes the place of the reactions, which bots would not see. */
  ghost: ComponentChildren;
}

export function PlayScreen({
  game,
  secondGame,
  sharing,
  readyBar,
  corner,
  ghost,
  ...at
}: PlayProps) {
  const routing = useRouting();
  const { session, reactions, television } = at;
  const view = game.view.value ?? at.view;
  const model = useMemo(
    () =>
      secondGame && sharing
        ? computed(() => sharing.sharedModel(game.shown.value, secondGame.shown.value))
        : game.shown,
    [game, secondGame],
  );
  const [showsKeys, setShowsKeys] = useState(!!secondGame && !isTouched() && settings.keys.value);
  const isPlaying = view.phase === "playing";
  useBackGuard(view.seat !== null && !view.ended);
  useKey("pause", isPlaying && view.seat !== null ? () => session.send({ type: "pause" }) : null);
  useKey("help", () => setShowsKeys(!showsKeys));
  // A dialog leaves the focus on Menu, where Space at "Go" would open it again.
  useLayoutEffect(() => {
    if (view.phase === "countdown") document.querySelector<HTMLElement>("main :focus")?.blur();
  }, [view.phase]);
  useSignalEffect(() => session.follow(settings.hands.value));
  return (
    <BoardView
      title={t().title}
      model={model}
      game={game}
      second={secondGame}
      arrange={sharing?.arrange}
      cardsGoHome={!!view.ended}
    >
      {(plan) => (
        <>
          {isPlaying && <OverOwnPiles game={game} plan={plan} showsKeys={showsKeys} />}
          {isPlaying && secondGame && (
            <Facing pivot={plan.seats[secondGame.model().seat ?? -1]?.pivot}>
              <OverOwnPiles
                game={secondGame}
                plan={{ ...plan, ...plan.second }}
                showsKeys={showsKeys}
              />
              <TableNotices game={secondGame} plan={{ ...plan, ...plan.second }} />
            </Facing>
          )}
          {isPlaying && plan.reactions && (
            <div class={css.tableReactions} style={cssOf(plan.reactions)}>
              {ghost || <ReactionBar send={(request) => session.send(request)} />}
            </div>
          )}
          {plan.seats.map((seatPlan, seat) => (
            <Reaction
              key={seat}
              of={reactions}
              seat={seat}
              kind={css.seatReaction}
              style={placeForReaction(seatPlan)}
            />
          ))}
          {plan.scoreboard && (
            <div class={css.corner} style={cssOf(plan.scoreboard)}>
              {corner}
            </div>
          )}
          {view.phase === "countdown" && <Countdown view={view} place={plan.centre.mat} />}
          {view.phase === "paused" && session.online.value && (
            <Pause view={view} access={at.invitation?.access}>
              {readyBar}
            </Pause>
          )}
          {view.ended && <Verdict view={view} seat={secondGame ? null : view.seat} />}
          <TableNotices game={game} plan={plan}>
            {view.seat === null && !television && isPlaying && <WayIn view={view} />}
            {view.knocks.length > 0 && isPlaying && (
              <Button kind="primary slim" action="knocks" opens="players">
                {t().knocking(listOf(view.knocks.map(({ name }) => name || t().screen)))}
              </Button>
            )}
          </TableNotices>
          <CornerButton plan={plan} icon="menu" action="menu" onClick={() => routing.open("menu")}>
            {t().menu}
          </CornerButton>
        </>
      )}
    </BoardView>
  );
}

function OverOwnPiles({ showsKeys, ...own }: { game: LiveGame; plan: Plan; showsKeys: boolean }) {
  return (
    <>
      <MoveButtons {...own} />
      {showsKeys ? (
        <KeyCaps {...own} />
      ) : (
        isInFirstMatch() && <PileNames plan={own.plan} seat={own.game.model().seat ?? -1} />
      )}
    </>
  );
}

/** A watcher's one next step. */
function WayIn({ view }: { view: View }) {
  const isWaiting = view.watchers.find(({ watcher }) => watcher === view.watcher)?.waiting;
  const ahead = view.queue.indexOf(view.member ?? -1);
  return isWaiting && needsLesson() ? (
    <LessonOffer kind="primary slim" text={t().learnMeanwhile} />
  ) : (
    <Button kind="primary slim" action="join-in" opens="players">
      {isWaiting ? t().dealtInNext : ahead < 0 ? t().joinIn : t().inLine(ahead)}
    </Button>
  );
}

/** Over the name, and no higher than it, so that it covers no card. */
function placeForReaction({ label }: SeatPlan): string {
  const [size, { x, y }] = [Math.min(40, Math.max(label.h, 18)), middle(label)];
  return `left:${x}px;top:${Math.min(y, bottom(label) - size / 2)}px;font-size:${size * 0.85}px`;
}

function TableNotices({
  game,
  plan,
  children,
}: {
  game: LiveGame;
  plan: Plan;
  children?: ComponentChildren;
}) {
  const { notice } = game;
  const awaited = useComputed(() => {
    const { position, players, seat, live, television } = game.shown.value;
    if (!live || !position?.seats.some(({ stuck }) => stuck)) return "";
    const names = position.seats.flatMap(({ stuck }, n) =>
      stuck ? [] : [n === seat ? t().youInVote : (players[n]?.name ?? "")],
    );
    // Anyone else sees it on the seats, and keeps their reactions in sight.
    const isConcerned =
      seat === null ? television : position.seats[seat]?.stuck || names.length === 1;
    return names.length && isConcerned ? t().stuckWaiting(listOf(names)) : "";
  }).value;
  return (
    <BoardNotices place={plan.notice}>
      {notice && <p class="notice">{notice}</p>}
      {awaited && !notice && <p class={`notice ${css.calm}`}>{awaited}</p>}
      {children}
    </BoardNotices>
  );
}
