// What passes over the table and leaves nothing behind: a collision, and cards going home.
import { prefersStillness } from "../../device/platform";
import type { Rect } from "../layout/rect";
import { between, clamp, middle } from "../layout/rect";
import type { Figure } from "./figure";
import { eased, shareOf } from "./motions";
import type { Pictures } from "./pictures";

interface Flourish {
  startsAt: number;
  ms: number;
  figure(share: number): Figure;
}

export class Flourishes {
  private all: Flourish[] = [];

  constructor(
    private readonly pictures: Pictures,
    private readonly redraw: () => void,
  ) {}

  /** Rays round the pile, and the name of who was first. */
  collision(pile: Rect, name: string, back: number, widest: number): void {
    const [at, rays] = [middle(pile), this.pictures.clash(pile)];
    const tag = this.pictures.tag(name, back, Math.round(clamp(pile.w * 0.4, 22, 40)));
    const half = tag.size.w / 2 + 2;
    const named = { x: clamp(at.x, half, widest - half), y: pile.y + pile.h, pictures: [tag] };
    const grows = prefersStillness() ? 0 : 0.35;
    this.add(80, 380, (share) => ({
      ...at,
      pictures: [rays],
      scale: 1.1 - grows * (1 - eased(share)),
      alpha: 1 - share ** 3,
    }));
    this.add(80, 1300, (share) => (share < 0.85 ? named : { ...named, alpha: (1 - share) / 0.15 }));
  }

  /** A card goes back to its owner, face down. */
  homecoming(from: Rect, to: Rect, back: number, delay: number): void {
    const pictures = [this.pictures.back(back, from)];
    this.add(delay, 420, (share) => ({
      ...between(middle(from), middle(to), share ** 2),
      pictures,
      scale: 1 + (to.w / from.w - 1) * share,
    }));
  }

  /** True while any is left. */
  addFigures(now: number, figures: Figure[]): boolean {
    this.all = this.all.filter((each) => shareOf(each, now) < 1);
    for (const each of this.all) {
      if (now >= each.startsAt) figures.push(each.figure(shareOf(each, now)));
    }
    return this.all.length > 0;
  }

  private add(delay: number, ms: number, figure: Flourish["figure"]): void {
    this.all.push({ startsAt: performance.now() + delay, ms, figure });
    this.redraw();
  }
}
