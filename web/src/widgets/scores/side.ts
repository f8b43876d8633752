/** A player or a team, as the track and the podium show them. */
export interface Side {
  name: string;
  faces: { emblem: string; back: number }[];
  total: number;
  /** Only where hands won decide the match. */
  wins?: number;
  /** The latest hand's points, with the cards behind them. */
  hand: number;
  inCentre: number;
  nertsLeft: number;
  isOwn?: boolean;
  note?: string;
}

/** From 1. Those who are level share a place. */
export const placeOf = ({ total, wins = 0 }: Side, sides: Side[]): number =>
  1 + sides.filter((other) => ((other.wins ?? 0) - wins || other.total - total) > 0).length;
