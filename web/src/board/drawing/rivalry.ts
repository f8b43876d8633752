// Puts on the board what the server tells of the rivals' hands, and of races.
import type { Flipping, Raced, Reached } from "../../protocol/messages";
import type { Card } from "../../rules/cards";
import { SUITS, suitOf } from "../../rules/cards";
import { sourceOf } from "../../rules/play";
import { centrePilesTaking } from "../../rules/position";
import { shortName } from "../../ui/short-names";
import type { Rect } from "../layout/rect";
import { between, middle, right } from "../layout/rect";
import type { Board } from "./board";
import { spriteKey } from "./scene";

export type Rivalry = Reached | Raced | Flipping;

/** A little more than the time between two reaches, so that a hand does not stop between them. */
const STEP_MS = 130;

export function showRivalry(board: Board, news: Reached | Raced): void {
  if (news.type === "raced") showRace(board, news);
  else showReach(board, news);
}

function showReach(board: Board, { seat, card, to, way, ms }: Reached): void {
  const { model, painter, plan } = board;
  const [layout, seatPlan] = [model?.position?.seats[seat], plan.seats[seat]];
  if (!card || !layout || !seatPlan || sourceOf(layout, card) === null) {
    painter.hands.letGo(seat);
    return;
  }
  // A bot may go on wanting a place that has gone, and its hand would only be in the way.
  if (ms && model?.position && card[0] !== "A" && !centrePilesTaking(model.position, card).length)
    return;
  const own = board.piles.flatMap((pile) => (pile.seat === seat ? pile.sprites : []));
  const home = middle(own.find((each) => each.card === card)?.rect ?? seatPlan.area);
  const target = to.startsWith("c")
    ? centrePlace(board, card, to)
    : (board.pile(seat, to)?.sprites.at(-1)?.rect ?? board.pile(seat, to)?.rect);
  // Low on the pile, clear of its rank. A bot stops short, out of the way of those who race it.
  const over = target && { x: target.x + target.w * 0.7, y: target.y + target.h * 0.85 };
  const at = between(home, over ?? home, (way / 100) * (ms ? 0.8 : 1));
  painter.hands.reach(seat, model?.players[seat]?.back ?? -1, card, home, at, ms ?? STEP_MS);
}

/** The pile that is named, or else the one that takes the card, or else its suit's next place. */
function centrePlace(board: Board, card: Card, name: string): Rect | undefined {
  const position = board.model?.position;
  if (!position) return undefined;
  const [taker] = centrePilesTaking(position, card);
  const row = board.plan.centre.places[SUITS.indexOf(suitOf(card))];
  const started = position.centre.filter(({ top }) => suitOf(top) === suitOf(card)).length;
  return (
    (board.pile(null, name) ?? board.pile(null, `c${taker}`))?.rect ?? row?.[started] ?? row?.[0]
  );
}

function showRace(board: Board, { card, winner, loser }: Raced): void {
  const { model, painter, plan } = board;
  const inCentre = board.piles.filter(({ seat }) => seat === null);
  const pile =
    inCentre.find(({ sprites }) => sprites.some(({ key }) => key === spriteKey(winner, card))) ??
    inCentre.find(({ key }) => key.startsWith(suitOf(card)));
  const first = model?.players[winner];
  if (!pile || !model || !first) return;
  const names = model.players.map(({ name }) => name);
  const at = middle(pile.rect);
  painter.hands.letGo(loser);
  painter.cards.bounceOff(spriteKey(loser, card), at);
  painter.flourishes.collision(
    pile.rect,
    shortName(first.name, names, 12),
    first.back,
    right(plan.menu),
  );
}
