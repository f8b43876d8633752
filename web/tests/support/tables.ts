import type { View } from "../../src/protocol/messages";
import { STANDARD_RULES } from "../../src/protocol/messages";
import type { Layout, Position } from "../../src/rules/position";

const cards = (text: string) => text.split(" ").filter(Boolean);

export function layout(nertsTop: string | null, work: string[], stock = "", waste = ""): Layout {
  const own = { stock: cards(stock), waste: cards(waste) };
  return {
    nerts: nertsTop ? 5 : 0,
    nertsTop,
    work: work.map(cards),
    stock: own.stock.length,
    waste: own.waste.length,
    wasteTop: own.waste.at(-1) ?? null,
    stuck: false,
    played: 0,
    bonus: 0,
    own,
  };
}

export function position(own: Layout, ...tops: string[]): Position {
  return { centre: tops.map((top) => ({ top, owners: [1] })), seats: [own, layout("2D", [])] };
}

export function viewOf({ centre, seats }: Position, more: Partial<View> = {}): View {
  return {
    phase: "playing",
    era: 1,
    last_id: 0,
    seat: 0,
    match: 1,
    scores: [],
    rules: STANDARD_RULES,
    centre: centre.map(({ top }) => [top]),
    seats: seats.map((each) => ({ ...each, nerts_top: each.nertsTop, waste_top: each.wasteTop })),
    own: seats[0]?.own,
    ...more,
  } as unknown as View;
}
