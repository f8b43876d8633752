// The live table: the board, and the buttons and messages that lie over it.
import { useComputed, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { BoardView } from "../../board/board-view";
import { CornerButton } from "../../board/corner-button";
import { placeForNotices } from "../../board/drawing/notice-place";
import type { Plan } from "../../board/layout/plan";
import { cssOf, middle } from "../../board/layout/rect";
import { listOf, t } from "../../i18n";
import type { AtTable } from "../../session/at-table";
import { Button } from "../../ui/button";
import { useNotices } from "../../ui/notices";
import { Reaction } from "../../ui/reactions";
import { useRouting } from "../../ui/routing";
import { useKey } from "../../ui/use-key";
import { useBackGuard } from "./back-guard";
import { KeyCaps } from "./key-caps";
import type { LiveGame } from "./live-game";
import { MoveButtons } from "./move-buttons";
import { Countdown, Pause, Verdict } from "./overlays";

interface PlayProps extends AtTable {
  game: LiveGame;
  readyBar: ComponentChildren;
  /** What a television shows in the corner that the plan keeps for it. */
  invitation: ComponentChildren;
}

export function PlayScreen({ game, readyBar, invitation, ...at }: PlayProps) {
  const routing = useRouting();
  const { view, session, reactions, television } = at;
  const showsKeys = useSignal(false);
  const isPlaying = view.phase === "playing";
  useBackGuard(view.seat !== null && !view.ended);
  useKey("p", isPlaying && view.seat !== null ? () => session.send({ type: "pause" }) : null);
  useKey("?", () => {
    showsKeys.value = !showsKeys.value;
  });
  return (
    <BoardView title={t().table.title} model={game.shown} game={game} cardsGoHome={!!view.ended}>
      {(plan) => (
        <>
          {isPlaying && <MoveButtons game={game} plan={plan} />}
          {isPlaying && showsKeys.value && <KeyCaps plan={plan} seat={view.seat} />}
          {plan.seats.map(({ label }, seat) => (
            <Reaction
              key={seat}
              of={reactions}
              seat={seat}
              style={`left:${middle(label).x}px;top:${middle(label).y}px`}
            />
          ))}
          {plan.invitation && (
            <div class="corner" style={cssOf(plan.invitation)}>
              {invitation}
            </div>
          )}
          {view.phase === "countdown" && <Countdown view={view} />}
          {view.phase === "paused" && session.online.value && <Pause view={view}>{readyBar}</Pause>}
          {view.ended && <Verdict view={view} />}
          <TableNotices game={game} plan={plan}>
            {view.seat === null && !television && isPlaying && (
              <Button kind="primary slim" action="join-in" onClick={() => routing.open("players")}>
                {view.watchers.find(({ watcher }) => watcher === view.watcher)?.waiting
                  ? t().watch.next
                  : t().watch.join}
              </Button>
            )}
            {view.knocks.length > 0 && isPlaying && (
              <Button kind="primary slim" action="knocks" onClick={() => routing.open("players")}>
                {t().knocks.waiting(
                  listOf(view.knocks.map(({ name }) => name || t().lobby.screen)),
                )}
              </Button>
            )}
          </TableNotices>
          <CornerButton plan={plan} icon="menu" action="menu" onClick={() => routing.open("menu")}>
            {t().table.menu}
          </CornerButton>
        </>
      )}
    </BoardView>
  );
}

function TableNotices({
  game,
  plan,
  children,
}: {
  game: LiveGame;
  plan: Plan;
  children: ComponentChildren;
}) {
  // Read here, so that each new notice is placed by the cards as they then lie.
  const notice = useNotices().shown.value;
  const awaited = useComputed(() => {
    const { position, players, seat, live } = game.shown.value;
    if (!live || !position?.seats.some(({ stuck }) => stuck)) return "";
    const names = position.seats.flatMap(({ stuck }, n) =>
      stuck ? [] : [n === seat ? t().table.you : (players[n]?.name ?? "")],
    );
    return names.length ? t().table.stuckWaiting(listOf(names)) : "";
  }).value;
  return (
    <div class="notices" style={cssOf(placeForNotices(game.model(), plan))}>
      {notice && <p class="notice">{notice}</p>}
      {awaited && <p class="notice calm">{awaited}</p>}
      {children}
    </div>
  );
}
