// The rivals' hands, and a partner's. One comes out of its seat with a card, and goes back when it has let go.
import { prefersStillness } from "../../device/platform";
import type { Card } from "../../rules/cards";
import type { Plan } from "../layout/plan";
import type { Point } from "../layout/rect";
import { between, clamp, middle } from "../layout/rect";
import type { Handling } from "./cards-view";
import type { Figure } from "./figure";
import type { Pose } from "./motions";
import { eased, flightMs, shareOf } from "./motions";
import type { Pictures } from "./pictures";
import type { Sprite } from "./scene";
import { spriteKey } from "./scene";

const RETURN_MS = 200;
// A pile must stay readable through a hand.
const OPACITY = 0.72;
// Reaches can be lost, the last one too, so a hand that is held still says so again and again.
const PATIENCE_MS = 3500;

interface Hand {
  back: number;
  from: Point;
  to: Point;
  startsAt: number;
  ms: number;
  /** `reaching` follows the news, `placing` follows a card that was played, `leaving` fades. */
  doing: "reaching" | "placing" | "leaving";
  card?: Card;
  home: Point;
  /** While it holds still. */
  figures?: Figure[];
}

export class HandsView implements Handling {
  private readonly hands = new Map<number, Hand>();
  private readonly carried = new Set<string>();
  private readonly timers = new Map<number, number>();

  constructor(
    private readonly plan: Plan,
    private readonly pictures: Pictures,
    private readonly areShown: boolean,
    private readonly redraw: () => void,
  ) {}

  /** It carries `card`, whose place is `home`, and will be at `to` in `ms`. */
  reach(seat: number, back: number, card: Card, home: Point, to: Point, ms: number): void {
    if (!this.areShown || prefersStillness()) return;
    const from = this.hands.get(seat)?.card === card ? this.placeOf(seat) : undefined;
    this.set(seat, { back, from: from ?? home, to, ms, doing: "reaching", card, home });
    const giveUp = () => this.letGo(seat);
    this.timers.set(seat, setTimeout(giveUp, ms + PATIENCE_MS));
  }

  /** It takes its card back home. */
  letGo(seat: number): void {
    const [hand, from] = [this.hands.get(seat), this.placeOf(seat)];
    if (hand?.doing !== "reaching" || !from) return;
    this.set(seat, { ...hand, from, to: hand.home, ms: RETURN_MS, doing: "leaving" });
  }

  cardOf(seat: number): Card | undefined {
    return this.hands.get(seat)?.card;
  }

  clear(): void {
    for (const seat of this.hands.keys()) this.set(seat, null);
  }

  carries(key: string): boolean {
    return this.carried.has(key);
  }

  deliver({ card, owner, back, rect }: Sprite, start: Pose): Pose {
    if (!card || !this.areShown || prefersStillness()) return start;
    const [hand, to] = [this.hands.get(owner), middle(rect)];
    // One's own cards fly by themselves, unless a partner's hand has them.
    if (this.plan.seats[owner]?.kind === "own" && hand?.card !== card) return start;
    // The rest of a run goes along with its first card.
    if (hand?.doing === "placing" && performance.now() - hand.startsAt < 20) return start;
    const held = hand?.card === card ? this.placeOf(owner) : undefined;
    const from = held ? { ...held, scale: (0.8 * this.plan.centre.card.w) / rect.w } : start;
    const home = middle(this.plan.seats[owner]?.area ?? rect);
    this.set(owner, { back, from, to, ms: flightMs(from, to), doing: "placing", home });
    return from;
  }

  /** True while any hand is still moving. */
  addFigures(now: number, figures: Figure[]): boolean {
    let isMoving = false;
    for (const [seat, hand] of this.hands) {
      const isThere = shareOf(hand, now) === 1;
      if (isThere && hand.doing === "placing") {
        const to = between(hand.to, hand.home, 0.6);
        this.set(seat, { ...hand, from: hand.to, to, ms: RETURN_MS, doing: "leaving" });
      } else if (isThere && hand.doing === "leaving") {
        this.set(seat, null);
        continue;
      }
      const holdsStill = isThere && hand.doing === "reaching";
      const shown = hand.figures ?? this.figuresOf(seat, now);
      if (holdsStill) hand.figures = shown;
      figures.push(...shown);
      isMoving ||= !holdsStill;
    }
    return isMoving;
  }

  private figuresOf(seat: number, now: number): Figure[] {
    const [hand, at, area] = [
      this.hands.get(seat),
      this.placeOf(seat, now),
      this.plan.seats[seat]?.area,
    ];
    if (!hand || !at || !area) return [];
    const { card, lettering, mat } = this.plan.centre;
    const length = Math.round(clamp(card.w * 1.1, 44, 120));
    // It points from its seat to the centre, and its fingertips are under the card's edge.
    const [seated, centre] = [middle(area), middle(mat)];
    const angle = Math.atan2(centre.x - seated.x, seated.y - centre.y);
    const [across, down] = [Math.sin(angle), Math.cos(angle)];
    const behind = (Math.abs(across) * card.w + Math.abs(down) * card.h) * 0.3 + length * 0.3;
    const alpha = OPACITY * (hand.doing === "leaving" ? 1 - shareOf(hand, now) ** 2 : 1);
    const pictures = [this.pictures.hand(hand.back, length, angle)];
    const figures: Figure[] = [
      { x: at.x - across * behind, y: at.y + down * behind, pictures, alpha },
    ];
    if (hand.card)
      figures.push({ ...at, pictures: [this.pictures.held(hand.card, card, lettering)] });
    return figures;
  }

  private placeOf(seat: number, now = performance.now()): Point | undefined {
    const hand = this.hands.get(seat);
    if (!hand) return undefined;
    const share = shareOf(hand, now);
    // News comes in even steps, which easing would turn into jerks.
    return between(hand.from, hand.to, hand.doing === "reaching" ? share : eased(share));
  }

  private set(seat: number, hand: Omit<Hand, "startsAt"> | null): void {
    this.carried.delete(spriteKey(seat, this.cardOf(seat) ?? ""));
    clearTimeout(this.timers.get(seat));
    if (hand?.card) this.carried.add(spriteKey(seat, hand.card));
    if (hand)
      this.hands.set(seat, { ...hand, startsAt: performance.now() - 16, figures: undefined });
    else this.hands.delete(seat);
    this.redraw();
  }
}
