// What a finger means, allowing for hands that shake. It goes by the plan, never by the
// elements, so a card in flight cannot get in the way. Points are as the seat's player sees them.
import type { Reach } from "../../protocol/messages";
import type { Card } from "../../rules/cards";
import { centrePilesTaking } from "../../rules/position";
import type { Board } from "../drawing/board";
import type { Pile } from "../drawing/scene";
import { isWorkPile } from "../drawing/scene";
import type { Point, Rect } from "../layout/rect";
import { apart, around, distance, middle, turnedRect } from "../layout/rect";
import type { Intents } from "./intents";

const REACH = 14;
/** Pixels per millisecond. */
const FLICK_SPEED = 0.45;

export interface Touched {
  pile: Pile;
  card: Card | null;
}

interface Target {
  move: string;
  rect: Rect;
}

function nearest<T>(items: T[], gap: (item: T) => number, limit: number): T | undefined {
  return items.filter((item) => gap(item) <= limit).sort((a, b) => gap(a) - gap(b))[0];
}

const seenFrom = ({ plan }: Board, seat: number | null, rect: Rect): Rect =>
  turnedRect(rect, plan.seats[seat ?? -1]?.pivot);

const outline = (pile: Pile): Rect => around([pile.rect, ...pile.sprites.map(({ rect }) => rect)]);

export function touchedAt(board: Board, seat: number, point: Point): Touched | null {
  const own = board.piles.filter((pile) => pile.seat === seat);
  const pile = nearest(own, (each) => distance(point, outline(each)), REACH);
  if (!pile) return null;
  const faces = pile.sprites.filter(({ card, buried }) => card && !buried);
  const uncoveredAbove = faces.filter(({ rect }) => rect.y <= point.y);
  return { pile, card: (uncoveredAbove.at(-1) ?? faces[0])?.card ?? null };
}

/** With two people at the screen, each has the half that their piles are in. `point` is unturned. */
export function isInOwnHalf({ plan }: Board, seat: number | null, point: Point): boolean {
  const own = plan.seats.filter(({ kind }) => kind === "own");
  return nearest(own, ({ area }) => distance(point, area), Infinity) === plan.seats[seat ?? -1];
}

export interface Drop {
  card: Card;
  from: Pile;
  finger: Point;
  /** Where the card itself is, which on a touch screen is above the finger. */
  cardAt: Point;
  velocity: Point;
  pickedUpAt: number;
}

/** The move that a drop asks for: a legal one if any is near, else whatever it landed on. */
export function moveForDrop(board: Board, intents: Intents, drop: Drop): string | null {
  const { card, from, finger, cardAt } = drop;
  const seat = board.plan.seats[from.seat ?? -1];
  if (!seat) return null;
  const centre: Target = {
    move: `${card}>c`,
    rect: seenFrom(board, from.seat, board.plan.centre.area),
  };
  const work = seat.work.map((rect, n): Target => ({ move: `${card}>w${n}`, rect }));
  const targets = [centre, ...work.filter((_, n) => from.name !== `w${n}`)];
  const gap = ({ rect }: Target) => Math.min(distance(finger, rect), distance(cardAt, rect));
  // A card that was beaten on its way must not be turned aside to a work pile.
  const isBeaten = intents.hasLostRace(card, drop.pickedUpAt);
  const legal = targets.filter(
    (each) => intents.allows(each.move) || (isBeaten && each === centre),
  );
  const underFinger = legal.find(({ rect }) => distance(finger, rect) === 0);
  const isHome = distance(finger, outline(from)) === 0;
  const flicked = isFlickTowards(centre.rect, drop) && !(underFinger && restsOnCards(board, drop));
  const target =
    (flicked && legal.includes(centre) ? centre : undefined) ??
    underFinger ??
    (isHome ? undefined : (nearest(legal, gap, seat.card.w) ?? nearest(targets, gap, 0))) ??
    (flicked ? centre : undefined);
  return target === centre
    ? centre.move + nearestTaker(board, intents, drop)
    : (target?.move ?? null);
}

function restsOnCards(board: Board, { from, finger }: Drop): boolean {
  return board.piles.some(
    (pile) => pile.seat === from.seat && distance(finger, pile.rect) <= REACH,
  );
}

function isFlickTowards(area: Rect, { finger, velocity }: Drop): boolean {
  const speed = Math.hypot(velocity.x, velocity.y);
  if (speed < FLICK_SPEED) return false;
  const length = Math.hypot(middle(area).x - finger.x, middle(area).y - finger.y);
  const ahead = (share: number) => ({
    x: finger.x + (velocity.x / speed) * length * share,
    y: finger.y + (velocity.y / speed) * length * share,
  });
  return [0.5, 0.75, 1].some((share) => distance(ahead(share), area) === 0);
}

/** Of two centre piles that take the card, the one it was dropped nearer to. */
function nearestTaker(board: Board, intents: Intents, { card, from, cardAt }: Drop): string {
  const { position } = intents.game.model();
  const takers = position ? centrePilesTaking(position, card) : [];
  const piles = takers.flatMap((number) => board.pile(null, `c${number}`) ?? []);
  return (
    nearest(
      piles,
      ({ rect }) => distance(cardAt, seenFrom(board, from.seat, rect)),
      Infinity,
    )?.name.slice(1) ?? ""
  );
}

/** A carried card's place, as a share of the way from its pile to the one that it is nearest. */
export function reachOf(board: Board, from: Pile, card: Card, cardAt: Point): Reach {
  const others = board.piles.filter(
    ({ seat, name }) =>
      seat === null || (seat === from.seat && isWorkPile(name) && name !== from.name),
  );
  const isOver = nearest(others, ({ rect }) => distance(cardAt, rect), 0);
  const { name, rect } = isOver ?? { name: "c", rect: board.plan.centre.mat };
  const [gone, toGo] = [apart(cardAt, middle(from.rect)), distance(cardAt, rect)];
  return { type: "reach", card, to: name, way: Math.round((100 * gone) / (gone + toGo || 1)) };
}

/** The pile on which a held card is put by a tap here, if any. */
export function targetAt(board: Board, seat: number, point: Point): string | undefined {
  const column =
    board.plan.seats[seat]?.work.findIndex((rect) => distance(point, rect) === 0) ?? -1;
  if (column >= 0) return `w${column}`;
  return distance(point, seenFrom(board, seat, board.plan.centre.area)) === 0 ? "c" : undefined;
}
