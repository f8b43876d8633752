// What a tap does, and which plays are worth pointing out.
import type { Rules } from "../protocol/messages";
import type { Card } from "./cards";
import { buildsOn } from "./cards";
import { play, runOf, sourceOf } from "./play";
import type { Layout, Position } from "./position";
import { centrePilesTaking } from "./position";
import { termsOf } from "./terms";

/** To the centre; or else the leftmost work pile; or else, for the Nerts card only, a space. */
export function tapMove(position: Position, layout: Layout, card: Card): string | null {
  const source = sourceOf(layout, card);
  if (source === null) return null;
  if (runOf(layout, card).length === 1 && centrePilesTaking(position, card).length) {
    return `${card}>c`;
  }
  const pile = layout.work.findIndex((cards) => cards.length && buildsOn(card, cards.at(-1) ?? ""));
  const space = source === "nerts" ? layout.work.findIndex((cards) => !cards.length) : -1;
  const target = pile < 0 ? space : pile;
  return target < 0 ? null : `${card}>w${target}`;
}

/** Cards whose tap gets somewhere, best first. A run that could only shuttle is left out. */
export function usefulCards(position: Position, layout: Layout): Card[] {
  const forCentre = (card?: Card) => !!card && centrePilesTaking(position, card).length > 0;
  const fromWork = layout.work.flatMap((pile) =>
    pile.filter(
      (card, depth) =>
        depth === 0 || forCentre(pile[depth - 1]) || (card === pile.at(-1) && forCentre(card)),
    ),
  );
  return [layout.nertsTop, ...fromWork, layout.wasteTop].filter(
    (card): card is Card => !!card && tapMove(position, layout, card) !== null,
  );
}

export function flipsInAPass(layout: Layout, rules: Rules, seat: number): number {
  return Math.ceil((layout.stock + layout.waste) / termsOf(rules, seat).flip) + 1;
}

/** Whether there is a useful play now, or after some more flips. */
export function hasPlayInReach(position: Position, seat: number, rules: Rules): boolean {
  const start = position.seats[seat];
  if (!start) return false;
  let ahead: Position | string = position;
  for (let flips = 0; flips < 2 * flipsInAPass(start, rules, seat); flips++) {
    const layout: Layout | undefined = typeof ahead === "string" ? undefined : ahead.seats[seat];
    if (typeof ahead === "string" || !layout) return false;
    if (usefulCards(ahead, layout).length) return true;
    ahead = play(ahead, { seat, move: "flip" }, rules);
  }
  return false;
}
