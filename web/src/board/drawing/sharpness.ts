// A fine screen's every pixel can be more than its device has time to draw.
const STEPS = [2, 1.5];
// Timing a frame costs a tenth of drawing it, so only one in a few is timed.
const [EVERY, FRAMES] = [4, 8];
// Half a frame, which leaves the other half for a tap.
const LONG_MS = 8;

/** Kept while the page is open. Next time the device may have less else to do. */
let finest = Infinity;

export const affordable = (ratio: number): number => Math.min(ratio, finest);

/** Times the work of frames, and not their rate, which a phone halves to save its battery. */
export class FrameWatch {
  private readonly channel = new MessageChannel();
  private areLong: boolean[] = [];
  private frames = 0;

  /** `stepDown` is called once `affordable` has a lower answer for `ratio`. */
  constructor(
    private readonly ratio: number,
    private readonly stepDown: () => void,
  ) {}

  /** A message posted during a frame arrives once the browser has finished that frame. */
  time(beganAt: number): void {
    if (this.frames++ % EVERY) return;
    const next = STEPS.find((step) => step < affordable(this.ratio));
    if (!next) return;
    this.channel.port1.onmessage = () => this.note(performance.now() - beganAt, next);
    this.channel.port2.postMessage(0);
  }

  close(): void {
    this.channel.port1.close();
  }

  private note(ms: number, next: number): void {
    this.areLong = [...this.areLong.slice(1 - FRAMES), ms > LONG_MS];
    if (this.areLong.filter(Boolean).length < FRAMES * 0.75) return;
    [finest, this.areLong] = [next, []];
    this.stepDown();
  }
}
