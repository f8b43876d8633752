// Reads a record, as the server gives it or as someone saved it.
import { RULE_RANGES, type Rules, STANDARD_RULES } from "../net/protocol";
import { type Card, RANKS, SUITS } from "../rules/cards";

export interface RecordedMove {
  ms: number;
  seat: number;
  move: string;
  line: number;
}

export interface Race {
  winner: number;
  loser: number;
}

export interface RecordedHand {
  rules: Rules;
  players: string[];
  decks: Card[][];
  moves: RecordedMove[];
  races: Race[];
}

export class BadRecord extends Error {
  constructor(readonly line: number) {
    super(`line ${line}`);
  }
}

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
  for (const [index, source] of text.split(/\r\n|\r|\n/).entries()) {
    const line = index + 1;
    const insist = (isTrue: unknown) => {
      if (!isTrue) throw new BadRecord(line);
    };
    if (!source.trim()) continue;
    try {
      const entry = JSON.parse(source.trim());
      if (!table) {
        insist(entry.cheppalle === 1 && isKnown(entry.rules ?? {}));
        table = {
          rules: { ...STANDARD_RULES, ...entry.rules },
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
        hands.push({ ...table, decks, moves: [], races: [] });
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
        table = { ...table, players: entry.lineup.map(({ name }: { name: string }) => `${name}`) };
      }
    } catch {
      throw new BadRecord(line);
    }
  }
  if (!table) throw new BadRecord(1);
  return hands;
}

function isKnown(rules: Record<string, unknown>): boolean {
  return Object.entries(rules).every(([name, value]) => {
    const range = RULE_RANGES[name as keyof typeof RULE_RANGES];
    if (!range || value === null) return name in STANDARD_RULES;
    return Number.isInteger(value) && Number(value) >= range[0] && Number(value) <= range[1];
  });
}
