// The live table: the board, and the buttons and messages that lie over it.
import { signal, useComputed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { settings } from "../device/settings";
import { listOf, t } from "../i18n";
import { keyOfPile } from "../table/keys";
import { ownLayout } from "../table/model";
import { placeForNotices } from "../table/notice-place";
import type { Plan } from "../table/plan";
import { cssOf, middle, type Rect, right } from "../table/rect";
import { CallButton } from "./call-button";
import { Icon } from "./icons";
import { JoiningCode } from "./invitation";
import type { LiveGame } from "./live-game";
import { opener } from "./navigation";
import { notice } from "./notices";
import { Button } from "./parts";
import { Reaction } from "./reactions";
import type { AtTable } from "./seated";
import { Surface } from "./surface";
import { useKey } from "./use-key";
import { Countdown, Pause, Verdict } from "./veils";

const showsKeys = signal(false);

export function GameScreen({ game, ...at }: AtTable & { game: LiveGame }) {
  const { view, session, info, television } = at;
  const isPlaying = view.phase === "playing";
  useKey("p", isPlaying && view.seat !== null ? () => session.send({ type: "pause" }) : null);
  useKey("?", () => {
    showsKeys.value = !showsKeys.value;
  });
  return (
    <Surface title={t().table.title} model={game.shown} game={game} cardsGoHome={!!view.ended}>
      {(plan) => (
        <>
          {isPlaying && <Buttons game={game} plan={plan} />}
          {isPlaying && showsKeys.value && <KeyCaps plan={plan} seat={view.seat} />}
          <Notices game={game} plan={plan}>
            {view.seat === null && !television && isPlaying && (
              <Button kind="primary slim" action="join-in" onClick={opener("players")}>
                {view.watchers.find(({ watcher }) => watcher === view.watcher)?.waiting
                  ? t().watch.next
                  : t().watch.join}
              </Button>
            )}
          </Notices>
          {plan.seats.map(({ label }, seat) => (
            <Reaction
              key={seat}
              seat={seat}
              style={`left:${middle(label).x}px;top:${middle(label).y}px`}
            />
          ))}
          {plan.invitation && (
            <div class="corner" style={cssOf(plan.invitation)}>
              <JoiningCode info={info} caption={t().watch.scan} />
            </div>
          )}
          {view.phase === "countdown" && <Countdown view={view} />}
          {view.phase === "paused" && <Pause {...at} />}
          {view.ended && <Verdict view={view} />}
          <MenuButton place={plan.menu} />
        </>
      )}
    </Surface>
  );
}

function MenuButton({ place }: { place: Rect }) {
  return (
    <button
      type="button"
      class="table-button"
      data-action="menu"
      style={cssOf(place)}
      aria-label={t().table.menu}
      onClick={opener("menu")}
    >
      <Icon name="menu" />
    </button>
  );
}

function Buttons({ game, plan }: { game: LiveGame; plan: Plan }) {
  const mayCall = useComputed(
    () =>
      game.shown.value.live &&
      !game.shown.value.rules.auto_call &&
      ownLayout(game.shown.value)?.nerts === 0,
  ).value;
  const isStuck = useComputed(() => !!ownLayout(game.shown.value)?.stuck).value;
  const hasNoStock = useComputed(() => {
    const layout = ownLayout(game.shown.value);
    return !layout?.stock && !layout?.waste;
  }).value;
  const autoCall = settings.autoCall.value;
  const call = () => game.move("call");
  const toggleStuck = () => game.move(isStuck ? "unstuck" : "stuck");
  useEffect(() => {
    if (mayCall && autoCall) call();
  }, [mayCall, autoCall]);
  useKey("s", plan.stuck ? toggleStuck : null);
  if (!plan.call || !plan.stuck) return null;
  const state = isStuck
    ? " declared"
    : game.advice.value === "offer" || hasNoStock
      ? " offered"
      : "";
  return (
    <>
      {mayCall && <CallButton model={game.shown} place={plan.call} call={call} />}
      <button
        type="button"
        class={`table-button stuck${state}`}
        data-action="stuck"
        style={`${cssOf(plan.stuck)}font-size:${Math.max(13, Math.min(plan.stuck.h * 0.3, plan.stuck.w * 0.22, 20))}px`}
        onClick={toggleStuck}
      >
        {isStuck ? t().table.unstuck : t().table.stuck}
      </button>
    </>
  );
}

function Notices({
  game,
  plan,
  children,
}: {
  game: LiveGame;
  plan: Plan;
  children: preact.ComponentChildren;
}) {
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
      {notice.value && <p class="notice">{notice.value}</p>}
      {awaited && <p class="notice calm">{awaited}</p>}
      {children}
    </div>
  );
}

function KeyCaps({ plan, seat }: { plan: Plan; seat: number | null }) {
  const own = plan.seats[seat ?? -1];
  if (!own) return null;
  const caps: [string, Rect | undefined][] = [
    [keyOfPile("nerts"), own.nerts],
    [
      keyOfPile("waste"),
      own.waste && { ...own.waste, x: right(own.waste) - own.card.w, w: own.card.w },
    ],
    [t().keys[0]?.[0] ?? "", own.stock],
    ["S", plan.stuck],
    ...own.work.map((column, n): [string, Rect] => [keyOfPile(`w${n}`), column]),
  ];
  return (
    <>
      {caps.map(
        ([key, place]) =>
          place && (
            <kbd key={key} class="key-cap" style={`left:${middle(place).x}px;top:${place.y}px`}>
              {key}
            </kbd>
          ),
      )}
    </>
  );
}
