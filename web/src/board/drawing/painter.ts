// Puts the cards, the hands and the flourishes on the screen, and asks for frames only while
// something moves.
import { RANKS, SUITS } from "../../rules/cards";
import type { FaceStyle } from "../art/face";
import type { Plan } from "../layout/plan";
import type { Size } from "../layout/rect";
import { CardsView } from "./cards-view";
import type { Figure } from "./figure";
import { Flourishes } from "./flourishes";
import { HandsView } from "./hands-view";
import { Pictures } from "./pictures";
import { affordable, FrameWatch } from "./sharpness";
import { Surface } from "./surface";

export interface Looks extends Size, FaceStyle {
  /** The screen's pixels to one of CSS's. */
  ratio: number;
  showsHands: boolean;
}

type Layers = [Figure[], Figure[], Figure[], Figure[], Figure[]];

const PREPARE_EVERY_MS = 16;

export class Painter {
  readonly cards: CardsView;
  readonly hands: HandsView;
  readonly flourishes: Flourishes;
  readonly surface: Surface;
  private readonly pictures: Pictures;
  private readonly watch: FrameWatch;
  private frame = 0;
  private timer = 0;
  private readonly closing = new AbortController();

  /** `lost` is called when every picture must be drawn again. */
  constructor(plan: Plan, looks: Looks, lost: () => void) {
    this.surface = new Surface(looks);
    this.pictures = new Pictures(looks.ratio, looks);
    this.hands = new HandsView(plan, this.pictures, looks.showsHands, this.redraw);
    this.cards = new CardsView(this.pictures, this.hands, this.redraw);
    this.flourishes = new Flourishes(this.pictures, this.redraw);
    const begin = () => {
      this.pictures.forget(affordable(looks.ratio));
      this.surface.reset(affordable(looks.ratio));
      this.prepare(facesToPrepare(plan, this.pictures));
    };
    const restore = () => {
      begin();
      lost();
      this.paint();
    };
    this.watch = new FrameWatch(looks.ratio, restore);
    // A phone takes a canvas's memory back when it needs it, as while another app is open.
    this.surface.canvas.addEventListener("contextrestored", restore);
    // Safari does not say when it has done so.
    const { signal } = this.closing;
    document.addEventListener("visibilitychange", () => document.hidden || restore(), { signal });
    begin();
  }

  /** At once, so that a new board never shows empty for a frame. */
  readonly paint = (): void => {
    cancelAnimationFrame(this.frame);
    // Until the end, so that nothing in between asks for a frame that is not needed.
    this.frame = -1;
    const now = performance.now();
    const [lying, hands, inAir, over, carried]: Layers = [[], [], [], [], []];
    const areMoving = [
      this.hands.addFigures(now, hands),
      this.flourishes.addFigures(now, over),
      this.cards.addFigures(now, { lying, inAir, carried }),
    ];
    const indexes = this.cards.indexesUnder(hands);
    this.surface.paint([...lying, ...hands, ...indexes, ...inAir, ...over, ...carried]);
    this.watch.time(now);
    this.frame = 0;
    if (areMoving.includes(true)) this.redraw();
  };

  close(): void {
    this.closing.abort();
    this.watch.close();
    this.hands.clear();
    cancelAnimationFrame(this.frame);
    clearTimeout(this.timer);
    this.surface.release();
  }

  private readonly redraw = (): void => {
    if (!this.closing.signal.aborted) this.frame ||= requestAnimationFrame(this.paint);
  };

  /** One at a time, during the countdown, so that no tap waits for a face to be drawn. */
  private prepare(jobs: (() => void)[]): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      jobs.shift()?.();
      if (jobs.length) this.prepare(jobs);
    }, PREPARE_EVERY_MS);
  }
}

function facesToPrepare({ seats, centre }: Plan, pictures: Pictures): (() => void)[] {
  const own = seats.find(({ kind }) => kind === "own");
  const cards = [...RANKS].flatMap((rank) => [...SUITS].map((suit) => rank + suit));
  return cards.flatMap((card) => [
    () => pictures.face(card, centre.card, centre.lettering, centre.band),
    () => own && pictures.face(card, own.card, own.lettering),
    () => pictures.held(card, centre.card, centre.lettering),
  ]);
}
