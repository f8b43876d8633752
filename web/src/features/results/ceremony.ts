// The four seconds after a hand: its cards fly home on the table, and then the scores are counted.
import { signal } from "@preact/signals";
import { prefersStillness } from "../../device/platform";
import { COUNT_MS } from "../../widgets/scores/timing";

const CARDS_MS = 1800;
// Fingers are still tapping cards when a hand ends.
const UNSKIPPABLE_MS = 700;

/** "over" differs from "none" in that the hand was seen to end. */
type Stage = "none" | "call" | "cards" | "counting" | "over";

export class Ceremony {
  readonly stage = signal<Stage>("none");
  private timers: number[] = [];

  begin(): void {
    this.goTo("call");
    const stages: [Stage, number][] = [["cards", UNSKIPPABLE_MS]];
    if (prefersStillness()) stages.push(["over", CARDS_MS]);
    else stages.push(["counting", CARDS_MS], ["over", CARDS_MS + COUNT_MS]);
    this.timers = stages.map(([stage, ms]) =>
      setTimeout(() => {
        this.stage.value = stage;
      }, ms),
    );
  }

  goTo(stage: Stage): void {
    for (const timer of this.timers) clearTimeout(timer);
    this.stage.value = stage;
  }
}
