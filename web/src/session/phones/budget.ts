/** A token bucket, for what must be limited before it reaches the engine. */
export class Budget {
  private left: number;
  private at = performance.now();

  constructor(
    private readonly perSecond: number,
    private readonly atOnce: number,
  ) {
    this.left = atOnce;
  }

  /** False if there is not that much left. */
  spend(cost = 1): boolean {
    const now = performance.now();
    this.left = Math.min(this.atOnce, this.left + ((now - this.at) * this.perSecond) / 1000);
    this.at = now;
    if (this.left < cost) return false;
    this.left -= cost;
    return true;
  }
}
