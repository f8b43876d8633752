import type { Moved, Play, View } from "../protocol/messages";
import { cardOf, isToCentre, play } from "../rules/play";
import type { Position } from "../rules/position";
import { positionOf } from "../rules/position";

/** The confirmed position, and this seat's unanswered moves to replay on top of it. */
export class Prediction {
  pending: Play[] = [];
  private confirmed: Position | null = null;
  private view: View | null = null;
  private lastId = 0;
  /** The partner's flips that the table is holding, each as the last own move made before it. */
  private partnersFlips: number[] = [];

  /** A pending move that has become illegal stays undrawn until its answer comes. */
  get position(): Position | null {
    const { view, confirmed } = this;
    if (!view || !confirmed || view.seat === null) return confirmed;
    let position = confirmed;
    const flips = this.partnersFlips.map((after) => ({ id: after + 0.5, move: "flip" }));
    for (const { move } of [...this.pending, ...flips].sort((a, b) => a.id - b.id)) {
      const after = play(position, { seat: view.seat, move }, view.rules);
      if (typeof after !== "string") position = after;
    }
    return position;
  }

  /** Returns the moves that were drawn, and did not count. */
  reset(view: View): string[] {
    const before = this.pending;
    const sameEra = view.era === this.view?.era && view.phase === "playing";
    this.pending = sameEra ? this.pending.filter(({ id }) => id > view.last_id) : [];
    const lost = before.filter((each) => !this.pending.includes(each) && this.isLost(each, view));
    this.lastId = Math.max(this.lastId, view.last_id);
    this.view = view;
    this.partnersFlips = [];
    this.confirmed = positionOf(view);
    return lost.map(({ move }) => move);
  }

  propose(move: string): Play {
    const request: Play = { type: "move", id: ++this.lastId, move, era: this.view?.era };
    this.pending.push(request);
    return request;
  }

  expectPartnersFlip(): void {
    this.partnersFlips.push(this.lastId);
  }

  /** False if the move does not fit what is known, which only a fresh view can mend. */
  confirm(moved: Moved): boolean {
    if (!this.view || !this.confirmed) return false;
    if (moved.seat === this.view.seat && moved.id) this.settle(moved.id);
    else if (moved.seat === this.view.seat && moved.move === "flip") this.partnersFlips.shift();
    const after = play(this.confirmed, moved, this.view.rules);
    if (typeof after === "string") return false;
    this.confirmed = after;
    return true;
  }

  /** A move whose answer was lost with the connection counted only if the table shows it. */
  private isLost({ id, move }: Play, view: View): boolean {
    if (id > view.last_id) return true;
    const hand = (each: View) => `${each.match} ${each.scores.length + Number(!each.ended)}`;
    if (!view.centre || !this.view || hand(view) !== hand(this.view)) return false;
    if (move === "call") return view.caller !== view.seat;
    const card = cardOf(move) ?? "";
    const work = isToCentre(move) ? [] : view.seats[view.seat ?? -1]?.work;
    return (
      !work?.some((pile) => pile.includes(card)) &&
      !view.centre.some((pile, n) => view.owners?.[n]?.[pile.indexOf(card)] === view.seat)
    );
  }

  settle(id: number): void {
    this.pending = this.pending.filter((each) => each.id !== id);
  }
}
