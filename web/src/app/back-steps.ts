// What the browser's Back undoes before it leaves a screen. Each open step has an entry in the history.
import type { BackStep } from "../ui/routing";

const depthOfEntry = (): number => history.state?.depth ?? 0;

export class BackSteps {
  private steps: BackStep[] = [];
  private depth = depthOfEntry();

  /** Returns the way to take it off. Its entry stays, since going back in the history takes time. */
  add(step: BackStep): () => void {
    this.steps = step.isLast ? [step, ...this.steps] : [...this.steps, step];
    if (this.depth < this.steps.length) history.pushState({ depth: ++this.depth }, "");
    return () => {
      this.steps = this.steps.filter((each) => each !== step);
    };
  }

  /** Goes to another screen, in the place of a step's entry if there is one. */
  leaveFor(path: string, replaces: boolean): void {
    history[this.depth || replaces ? "replaceState" : "pushState"](null, "", path);
    this.arrive();
  }

  /** The history has moved to another screen. */
  arrive(): void {
    [this.steps, this.depth] = [[], depthOfEntry()];
  }

  /** The history has moved within this screen. */
  follow(): void {
    const [before, depth] = [this.depth, depthOfEntry()];
    this.depth = depth;
    if (depth >= before) return;
    // The entry was that of a step already closed. This Back must still undo something.
    if (depth >= this.steps.length) history.go(this.steps.length - 1 - depth);
    for (const step of this.steps.splice(depth).reverse()) step.undo();
  }
}
