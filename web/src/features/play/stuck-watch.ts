// Notices a player who keeps flipping and never plays.
import type { Rules } from "../../protocol/messages";
import { flipsInAPass, hasPlayInReach } from "../../rules/choices";
import type { Position } from "../../rules/position";

const PASSES_BEFORE_DECLARING = 3;

export type Advice = "none" | "hint" | "offer" | "declare";

export class StuckWatch {
  private flipsSinceOwnPlay = 0;
  private flipsSinceAnyNews = 0;

  flipped(): void {
    this.flipsSinceOwnPlay++;
    this.flipsSinceAnyNews++;
  }

  /** A new card in the centre may fit one that earlier passes showed. */
  startCountAgain(): void {
    this.flipsSinceAnyNews = 0;
  }

  reset(): void {
    this.flipsSinceOwnPlay = this.flipsSinceAnyNews = 0;
  }

  advice(position: Position, seat: number, rules: Rules, getsHints: boolean): Advice {
    const layout = position.seats[seat];
    if (!layout) return "none";
    // The first pass needs no flip to turn the waste over.
    const passes = (flips: number) => Math.floor((flips + 1) / flipsInAPass(layout, rules, seat));
    if (layout.stuck || passes(this.flipsSinceOwnPlay) < 1) return "none";
    if (getsHints && hasPlayInReach(position, seat, rules)) return "hint";
    return passes(this.flipsSinceAnyNews) >= PASSES_BEFORE_DECLARING ? "declare" : "offer";
  }
}
