// Merges the bests of two devices, which may have counted some of the same wins.
import { originalId } from "../device/copies";
import { distinct, inAgreedOrder } from "../device/merging";
import { sum } from "../rules/result";
import type { Bests, Tally } from "./bests";
import { COUNTED_IF_OVER, changeBests } from "./bests";

function latestAtEachTable(matches: [table: string, match: number][]): Tally["counted"] {
  return Object.fromEntries(matches.sort(([, a], [, b]) => a - b));
}

/** At most so many of its wins were at each table, where a game's copies are one table. */
function limitsOf({ counted }: Tally): Tally["counted"] {
  return latestAtEachTable(
    Object.entries(counted).map(([table, match]) => [
      originalId(table),
      match === COUNTED_IF_OVER ? Infinity : match,
    ]),
  );
}

/** The most wins of `one` that `other` can have counted too. */
function mostShared(one: Tally, other: Tally): number {
  const [own, others] = [Object.entries(limitsOf(one)), limitsOf(other)];
  const unplaced = (tally: Tally) => Math.max(0, tally.wins - sum(Object.values(limitsOf(tally))));
  const inCommon = sum(own.map(([table, match]) => Math.min(match, others[table] ?? 0)));
  const onlyHere = own.filter(([table, match]) => match < Infinity && match > (others[table] ?? 0));
  return Math.min(inCommon + Math.max(unplaced(one), unplaced(other)), one.wins - onlyHere.length);
}

/** Two tallies add up, but for what they may have in common. */
function together(one: Tally, other: Tally): Tally {
  const shared = Math.max(0, Math.min(mostShared(one, other), mostShared(other, one)));
  return {
    wins: one.wins + other.wins - shared,
    counted: latestAtEachTable([one, other].flatMap(({ counted }) => Object.entries(counted))),
  };
}

/** A win in `won` that is no later than `counted` may be in a tally too. */
function winsIn(tallies: Tally[], counted: Tally["counted"], won: string[]): number {
  const limits = limitsOf({ wins: 0, counted });
  const inDoubt = won
    .map((win) => win.split("/"))
    .map(([table = "", match]): [string, number] => [table, Number(match)])
    .filter(([table, match]) => match <= (limits[table] ?? 0));
  const named = { wins: inDoubt.length, counted: latestAtEachTable(inDoubt) };
  return [...tallies, named].reduce(together).wins + won.length - inDoubt.length;
}

const talliesOf = ({ tallies, wins, won = [], counted }: Bests): Tally[] =>
  tallies ?? [{ wins: wins - won.length, counted }];

const keyOf = ({ wins, counted }: Tally) => JSON.stringify([wins, Object.entries(counted).sort()]);

/** The wins are counted afresh from what each device brought, so no order or repeat changes them. */
function merged(own: Bests, other: Bests): Bests {
  const tallies = distinct([own, other].flatMap(talliesOf), keyOf)
    .filter(({ wins }) => wins > 0)
    .sort((a, b) => inAgreedOrder(keyOf(a), keyOf(b)));
  const won = distinct([own, other].flatMap(({ won = [] }) => won));
  const { counted } = together(own, other);
  return {
    hand: Math.max(own.hand, other.hand),
    inCentre: Math.max(own.inCentre, other.inCentre),
    wins: winsIn(tallies, counted, won),
    counted,
    won,
    tallies,
  };
}

export const addBests = (other: Bests): void => changeBests((own) => merged(own ?? other, other));
