import type { Reach } from "../../protocol/messages";

// A little over the server's tenth of a second, which drops what comes faster.
const EVERY_MS = 110;
// The others take a hand that falls silent for one whose last word was lost.
const AGAIN_MS = 1000;

/** Sends the latest place of the player's hand: often while it moves, and seldom while it is still. */
export class ReachSender {
  private latest: Reach = { type: "reach", card: null };
  private sent = JSON.stringify(this.latest);
  private isResting = false;
  private timer = 0;

  /** `send` answers false while the connection is busy. */
  constructor(private readonly send: (reach: Reach) => boolean) {}

  move(reach: Reach): void {
    this.latest = reach;
    if (!this.isResting) this.flush();
  }

  private flush(isRepeat = false): void {
    const text = JSON.stringify(this.latest);
    this.isResting = isRepeat || text !== this.sent;
    clearTimeout(this.timer);
    if (this.isResting) {
      this.sent = this.send(this.latest) ? text : "";
      this.timer = setTimeout(() => this.flush(), EVERY_MS);
    } else if (this.latest.card) this.timer = setTimeout(() => this.flush(true), AGAIN_MS);
  }
}
