import type { Reach } from "../../protocol/messages";

// A little over the server's tenth of a second, which drops what comes faster.
const EVERY_MS = 110;

/** Sends the latest place of the player's hand, now and then, and only if it has changed. */
export class ReachSender {
  private latest: Reach = { type: "reach", card: null };
  private sent = JSON.stringify(this.latest);
  private isResting = false;

  constructor(private readonly send: (reach: Reach) => void) {}

  move(reach: Reach): void {
    this.latest = reach;
    if (!this.isResting) this.flush();
  }

  private flush(): void {
    const text = JSON.stringify(this.latest);
    this.isResting = text !== this.sent;
    if (!this.isResting) return;
    this.sent = text;
    this.send(this.latest);
    setTimeout(() => this.flush(), EVERY_MS);
  }
}
