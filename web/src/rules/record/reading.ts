// Reads a record, as the server gives it or as someone saved it.
import type { Rules } from "../../protocol/messages";
import { HANDICAP_OPTIONS, RULE_OPTIONS, STANDARD_RULES } from "../../protocol/messages";
import type { Card } from "../cards";
import { RANKS, SUITS } from "../cards";
import { scoreOf } from "../position";
import { NO_HANDICAP, rulesAfterHand } from "../terms";
import type { RecordedHand } from "./hand";
import { BadRecord } from "./hand";
import { timeline } from "./timeline";

const CARD = new RegExp(`^[${RANKS}][${SUITS}]$`);
const tidyCard = (text: string): Card => text.trim().toUpperCase().replace("10", "T");

export function textOf(data: ArrayBuffer): string {
  const [first, second] = new Uint8Array(data);
  const isLittle = first === 0xff || second === 0;
  return new TextDecoder(
    isLittle ? "utf-16le" : first === 0xfe || first === 0 ? "utf-16be" : "utf-8",
  ).decode(data);
}

export function readRecord(text: string): RecordedHand[] {
  const hands: RecordedHand[] = [];
  let table: Pick<RecordedHand, "rules" | "players"> | undefined;
  let unfinished: RecordedHand | undefined;
  for (const [index, source] of text.split(/\r\n|\r|\n/).entries()) {
    const line = index + 1;
    const insist = (isTrue: unknown) => {
      if (!isTrue) throw new BadRecord(line);
    };
    if (!source.trim()) continue;
    try {
      const entry = JSON.parse(source.trim());
      if (table && unfinished && ("deal" in entry || entry.lineup)) {
        table = { ...table, rules: rulesAfter(unfinished) };
        unfinished = undefined;
      }
      if (!table) {
        insist(entry.cheppalle === 1);
        table = {
          rules: rulesOf(entry.rules ?? {}),
          players: entry.players.map(String),
        };
      } else if ("deal" in entry) {
        const decks: Card[][] = entry.deal.map((deck: string[]) => deck.map(tidyCard));
        insist(decks.length === table.players.length && decks.length >= 2 && decks.length <= 6);
        insist(
          decks.every(
            (deck) =>
              deck.length === 52 && new Set(deck.filter((card) => CARD.test(card))).size === 52,
          ),
        );
        unfinished = { ...table, decks, moves: [], races: [] };
        hands.push(unfinished);
      } else if ("move" in entry) {
        const moves = hands.at(-1)?.moves;
        insist(moves && Number.isInteger(entry.seat));
        const [card, target] = entry.move.toLowerCase().split(">");
        const move = target === undefined ? card.trim() : `${tidyCard(card)}>${target.trim()}`;
        moves?.push({
          ms: Math.max(Number(entry.ms) || 0, moves.at(-1)?.ms ?? 0),
          seat: entry.seat,
          move,
          line,
        });
      } else if (entry.race) {
        hands.at(-1)?.races.push(entry.race);
      } else if (entry.lineup) {
        const places: { name: string; was?: number; handicap?: object }[] = entry.lineup;
        const rules: Rules = table.rules;
        const handicaps = places.map(({ was, handicap }) =>
          handicap ? { ...NO_HANDICAP, ...handicap } : (rules.handicaps[was ?? -1] ?? NO_HANDICAP),
        );
        insist(handicaps.every((each) => fits(each, NO_HANDICAP, HANDICAP_OPTIONS)));
        table = { rules: { ...rules, handicaps }, players: places.map(({ name }) => `${name}`) };
      }
    } catch (error) {
      throw error instanceof BadRecord ? error : new BadRecord(line);
    }
  }
  if (!table) throw new BadRecord(1);
  return hands;
}

function rulesOf(options: Partial<Rules>): Rules {
  const rules = { ...STANDARD_RULES, ...options };
  const handicaps = rules.handicaps.map((each) => ({ ...NO_HANDICAP, ...each }));
  const isValid =
    fits(rules, STANDARD_RULES, RULE_OPTIONS) &&
    handicaps.every((each) => fits(each, NO_HANDICAP, HANDICAP_OPTIONS)) &&
    rules.teams.every(Number.isInteger);
  if (!isValid) throw new Error("unknown rules");
  return { ...rules, handicaps };
}

function fits(
  options: object,
  defaults: object,
  ranges: Record<string, readonly number[] | null>,
): boolean {
  return Object.entries(options).every(([name, value]) => {
    const [low = 0, high = 0] = ranges[name] ?? [];
    const standard = (defaults as Record<string, unknown>)[name];
    if (value === standard || !ranges[name]) return typeof value === typeof standard;
    return Number.isInteger(value) && value >= low && value <= high;
  });
}

/** A hand's winner may take more cards into the next one. */
function rulesAfter(hand: RecordedHand): Rules {
  const { rules } = hand;
  const seats = rules.winner_takes_more ? timeline(hand).at(-1)?.position.seats : [];
  return rulesAfterHand(rules, seats?.map((layout, seat) => scoreOf(layout, rules, seat)) ?? []);
}
