/** A rank of `A23456789TJQK` and a suit of `SHDC`, like `7H`. */
export type Card = string;

export const RANKS = "A23456789TJQK";
export const SUITS = "SHDC";
export const ACE = 1;
export const KING = 13;

export const rankOf = (card: Card): number => RANKS.indexOf(card.charAt(0)) + 1;
export const suitOf = (card: Card): string => card.charAt(1);
export const isRed = (card: Card): boolean => "HD".includes(suitOf(card));

/** Work piles run down in alternating colours. */
export function buildsOn(card: Card, top: Card): boolean {
  return rankOf(card) === rankOf(top) - 1 && isRed(card) !== isRed(top);
}

/** Centre piles run up in one suit. */
export function follows(card: Card, top: Card): boolean {
  return rankOf(card) === rankOf(top) + 1 && suitOf(card) === suitOf(top);
}
