// The cards on the canvas. Animation is the difference between where a card was and where it is.
import { prefersStillness } from "../../device/platform";
import { suitOf } from "../../rules/cards";
import type { Lettering } from "../layout/lettering";
import type { Point, Rect } from "../layout/rect";
import { bottom, clamp, distance, middle, same, turnedPoint } from "../layout/rect";
import type { Figure, Picture } from "./figure";
import { facing, samePictures } from "./figure";
import type { Motion, Pose } from "./motions";
import { bounce, flight, shake, shareOf, slide, turn } from "./motions";
import type { Pictures } from "./pictures";
import type { Pile, Sprite, Stack } from "./scene";

const LOCKED_MS = 500;
// Any closer, and they would blur into one.
const CLOSEST_EDGES = 1.6;
const LIFTED_SCALE = 1.07;

interface Shown {
  sprite: Sprite;
  pile: string;
  /** Its face or back, and what lies on that. */
  pictures: Picture[];
  atRest: Figure;
  index?: Figure;
  motion?: Motion;
  lockedUntil?: number;
  /** Where it was last drawn, if that was not at rest. */
  pose?: Pose;
  carried?: { to: Point; lean: number };
}

interface ShownPile {
  /** The space, or the cards that only show their edges. */
  base: Figure[];
  cards: Shown[];
}

interface Layers {
  lying: Figure[];
  inAir: Figure[];
  carried: Figure[];
}

/** What the rivals' hands do to the cards. */
export interface Handling {
  carries(key: string): boolean;
  /** A card goes to another pile. Returns where it starts from, if a hand already has it. */
  deliver(sprite: Sprite, from: Pose): Pose;
}

export class CardsView {
  private readonly shown = new Map<string, Shown>();
  private readonly piles = new Map<string, ShownPile>();

  constructor(
    private readonly pictures: Pictures,
    private readonly hands: Handling,
    private readonly redraw: () => void,
  ) {}

  setPile(pile: Pile, animates: boolean): void {
    const cards = pile.sprites.map((sprite) => this.place(sprite, pile.key, animates));
    this.piles.set(pile.key, {
      base: this.baseOf(pile).map((each) => facing(each, pile.pivot)),
      cards,
    });
    this.redraw();
  }

  keepOnly(piles: Pile[]): void {
    const [keys, cards] = [new Set(piles.map(({ key }) => key)), new Set<string>()];
    for (const { sprites } of piles) for (const { key } of sprites) cards.add(key);
    for (const key of this.piles.keys()) if (!keys.has(key)) this.piles.delete(key);
    for (const key of this.shown.keys()) if (!cards.has(key)) this.shown.delete(key);
    this.redraw();
  }

  carry(key: string, offset: Point): void {
    this.change(key, (shown, home) => {
      const to = { x: home.x + offset.x, y: home.y + offset.y };
      const { to: before = home, lean = 0 } = shown.carried ?? {};
      const push = prefersStillness() ? 0 : (to.x - before.x) / 260;
      shown.carried = { to, lean: clamp(lean + push, -0.22, 0.22) };
      shown.motion = undefined;
    });
  }

  putBack(key: string): void {
    this.change(key, (shown, home) => {
      if (shown.carried) this.start(shown, flight(poseOf(shown), home));
      shown.carried = undefined;
    });
  }

  shake(key: string): void {
    this.change(key, (shown, home) => {
      shown.lockedUntil = performance.now() + LOCKED_MS;
      this.start(shown, shake(home));
    });
  }

  bounceOff(key: string, pile: Point): void {
    this.change(key, (shown, home) => {
      if (!shown.carried)
        this.start(shown, bounce(poseOf(shown), turnedPoint(pile, shown.sprite.pivot), home));
    });
  }

  /** Adds the figures of this moment. True while any card is still moving. */
  addFigures(now: number, { lying, inAir, carried }: Layers): boolean {
    let isMoving = false;
    for (const { base, cards } of this.piles.values()) {
      lying.push(...base);
      let layer = lying;
      for (const [depth, shown] of cards.entries()) {
        if (!shown.carried && this.hands.carries(shown.sprite.key)) continue;
        if (isStill(shown)) {
          if (this.hides(cards[depth + 1], shown)) continue;
          layer.push(shown.atRest);
          continue;
        }
        // Those above it in its pile stay above it.
        if (shown.motion?.isInAir) layer = inAir;
        (shown.carried ? carried : layer).push(...this.advance(shown, now));
        isMoving ||= !!(shown.motion || shown.lockedUntil || shown.carried?.lean);
      }
    }
    return isMoving;
  }

  /** The rank and suit of each centre pile that one of `figures` may cover, to lie over them. */
  indexesUnder(figures: Figure[]): Figure[] {
    const indexes: Figure[] = [];
    for (const { cards } of figures.length ? this.piles.values() : []) {
      const top = cards.at(-1);
      if (!top?.sprite.band || !top.sprite.card || !isStill(top)) continue;
      const { card, rect, lettering, band } = top.sprite;
      if (figures.every((each) => distance(each, rect) > Math.max(rect.w, rect.h) * 0.7)) continue;
      top.index ??= {
        ...middle(rect),
        pictures: [this.pictures.index(card, rect, lettering, band)],
      };
      indexes.push(top.index);
    }
    return indexes;
  }

  private hides(above: Shown | undefined, { sprite }: Shown): boolean {
    if (!above || !same(above.sprite.rect, sprite.rect)) return false;
    return isStill(above) && !this.hands.carries(above.sprite.key);
  }

  private advance(shown: Shown, now: number): Figure[] {
    const { sprite, carried } = shown;
    if (shown.motion && now < shown.motion.startsAt) return [];
    if (shown.motion && shareOf(shown.motion, now) === 1) shown.motion = undefined;
    if (now >= (shown.lockedUntil ?? 0)) shown.lockedUntil = undefined;
    if (carried) carried.lean = Math.abs(carried.lean) < 0.004 ? 0 : carried.lean * 0.8;
    const pose: Pose | undefined = carried
      ? { ...carried.to, scale: LIFTED_SCALE, angle: carried.lean }
      : shown.motion?.pose(shareOf(shown.motion, now));
    shown.pose = pose;
    const pictures = pose?.showsBack ? [this.backOf(sprite)] : [...shown.pictures];
    if (shown.lockedUntil) pictures.push(this.pictures.glow("locked", sprite.rect));
    const at = pose ?? middle(sprite.rect);
    if (carried) pictures.unshift(this.pictures.shadow(sprite.rect));
    return [facing({ ...at, pictures }, sprite.pivot)];
  }

  private place(sprite: Sprite, pile: string, animates: boolean): Shown {
    const known = this.shown.get(sprite.key);
    const [pictures, home] = [this.picturesOf(sprite), middle(sprite.rect)];
    const hasMoved = !known || known.pile !== pile || !same(known.sprite.rect, sprite.rect);
    const isSame = !hasMoved && samePictures(known.pictures, pictures);
    const atRest = isSame ? known.atRest : facing({ ...home, pictures }, sprite.pivot);
    const shown: Shown = { ...(!hasMoved && known), sprite, pile, pictures, atRest };
    if (!isSame) shown.index = undefined;
    if (hasMoved && animates) {
      const motion = this.motionOf(sprite, pile, known);
      if (motion) this.start(shown, motion);
    }
    this.shown.set(sprite.key, shown);
    return shown;
  }

  private motionOf(sprite: Sprite, pile: string, known?: Shown): Motion | undefined {
    const [home, { entrance }] = [middle(sprite.rect), sprite];
    if (known?.pile === pile && !known.carried) return slide(poseOf(known), home);
    if (known) {
      const from = turnedPoint(turnedPoint(poseOf(known), known.sprite.pivot), sprite.pivot);
      const scale = (from.scale ?? 1) * (known.sprite.rect.w / sprite.rect.w);
      return flight(this.hands.deliver(sprite, { ...from, scale }), home);
    }
    if (!entrance) return undefined;
    const { from, turns, delay } = entrance;
    if (!from) return turn(home, delay);
    const start = { ...middle(from), scale: Math.min(1, from.w / sprite.rect.w) };
    return flight(turns ? start : this.hands.deliver(sprite, start), home, { turns, delay });
  }

  private start(shown: Shown, motion: Motion): void {
    shown.motion = prefersStillness() ? undefined : motion;
    shown.pose = shown.motion?.pose(0);
  }

  private change(key: string, act: (shown: Shown, home: Point) => void): void {
    const shown = this.shown.get(key);
    if (!shown) return;
    act(shown, middle(shown.sprite.rect));
    this.redraw();
  }

  private backOf({ back, rect }: Sprite): Picture {
    return this.pictures.back(back, rect);
  }

  private picturesOf(sprite: Sprite): Picture[] {
    const { card, rect, lettering, band, back, glow } = sprite;
    const isEdge = lettering.cut === "edge";
    const usual: Lettering = isEdge ? { ...lettering, cut: "whole" } : lettering;
    const all = [card ? this.pictures.face(card, rect, usual, band) : this.backOf(sprite)];
    if (card && isEdge) all.push(this.pictures.edgePip(suitOf(card), rect, lettering.cap));
    if (card && band) all.push(this.pictures.band(back, rect, band));
    if (glow) all.push(this.pictures.glow(glow, rect));
    return all;
  }

  private baseOf({ place, stack, hasSpace, hasTurnSign = false, sprites, glow }: Pile): Figure[] {
    const at = middle(place);
    if (stack?.cards) return this.stackAt(place, stack);
    const pictures = hasSpace ? [this.pictures.space(place, hasTurnSign)] : [];
    if (glow && !sprites.length) pictures.push(this.pictures.glow(glow, place));
    return pictures.length ? [{ ...at, pictures }] : [];
  }

  /** The lowest card whole, and of the others only the foot. */
  private stackAt(place: Rect, { cards, step, isUntidy, back }: Stack): Figure[] {
    const [{ x, y }, foot] = [middle(place), this.pictures.foot(place, back)];
    const lowest = isUntidy && cards > 1 ? this.pictures.untidy(place) : this.pictures.blank(place);
    const figures = [{ x, y: y + cards * step, pictures: [lowest] }];
    for (let depth = cards * step; depth > 0.5; depth -= Math.max(step, CLOSEST_EDGES)) {
      figures.push({ x, y: bottom(place) + depth - foot.size.h / 2, pictures: [foot] });
    }
    return figures;
  }
}

const poseOf = ({ carried, pose, sprite }: Shown): Pose =>
  carried
    ? { ...carried.to, scale: LIFTED_SCALE, angle: carried.lean }
    : (pose ?? middle(sprite.rect));

const isStill = ({ motion, carried, lockedUntil }: Shown): boolean =>
  !(motion || carried || lockedUntil);
