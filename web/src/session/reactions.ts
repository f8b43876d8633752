import { signal } from "@preact/signals";

const SHOWN_MS = 2500;

/** Each seat's latest reaction, while it lasts. */
export class Reactions {
  readonly showing = signal<Record<number, string | undefined>>({});
  private readonly timers = new Map<number, number>();

  show(seat: number, emoji?: string): void {
    this.showing.value = { ...this.showing.value, [seat]: emoji };
    clearTimeout(this.timers.get(seat));
    if (emoji)
      this.timers.set(
        seat,
        setTimeout(() => this.show(seat), SHOWN_MS),
      );
  }
}
