// Taps and drags. Each finger is followed on its own, so two thumbs work at once.
import { settings } from "../../device/settings";
import type { Card } from "../../rules/cards";
import { runOf } from "../../rules/play";
import type { Board } from "../drawing/board";
import { ownLayout } from "../drawing/model";
import type { Pile } from "../drawing/scene";
import { isWorkPile } from "../drawing/scene";
import type { Point, Rect } from "../layout/rect";
import { middle, turnedPoint } from "../layout/rect";
import type { Touched } from "./aim";
import { isInOwnHalf, moveForDrop, reachOf, targetAt, touchedAt } from "./aim";
import type { Intents } from "./intents";

/** A finger that slides no further than this has tapped. */
const TAP_SLIDE = 18;
const VELOCITY_WINDOW_MS = 80;

type Sample = Point & { at: number };

interface Grip {
  card: Card;
  pile: Pile;
  rect: Rect;
  run: Card[];
  start: Sample;
  trail: Sample[];
  /** Null until the finger has gone far enough to be dragging. */
  offset: Point | null;
  isEcho: boolean;
  pointerType: string;
}

export class Pointers {
  private readonly grips = new Map<number, Grip>();
  /** A card that a click has picked up follows the mouse. */
  private following: Grip | null = null;
  /** The board's corner. Read only as a finger lands: at other times it would force a layout. */
  private origin: Point = { x: 0, y: 0 };

  constructor(
    private readonly root: HTMLElement,
    private readonly board: Board,
    private readonly intents: Intents,
    signal: AbortSignal,
  ) {
    const options = { signal, passive: false };
    const refuse = (event: Event) => event.cancelable && event.preventDefault();
    root.addEventListener("pointerdown", (event) => this.land(event), options);
    root.addEventListener("pointermove", (event) => this.slide(event), options);
    root.addEventListener("pointerup", (event) => this.lift(event), options);
    root.addEventListener("pointercancel", (event) => this.release(event.pointerId), options);
    root.addEventListener(
      "lostpointercapture",
      (event) => event.target === root && this.release(event.pointerId),
      options,
    );
    // Not `pointerdown`, which does not come for a second button while the first is down.
    root.addEventListener(
      "mousedown",
      (event) => event.button === 2 && this.isOwn(event) && this.flip(),
      options,
    );
    const stopFollowing = intents.held.subscribe((card) => {
      if (!this.following || this.following.card === card) return;
      this.putBack(this.following);
      this.following = null;
    });
    signal.addEventListener("abort", () => {
      stopFollowing();
      intents.game.reach?.({ type: "reach", card: null });
    });
    // Safari zooms on a double tap and magnifies on a long one, whatever `touch-action` says.
    for (const type of ["touchstart", "mousedown", "contextmenu", "dragstart"]) {
      root.addEventListener(type, refuse, options);
    }
  }

  private onBoard({ clientX, clientY, timeStamp }: MouseEvent): Sample {
    return { x: clientX - this.origin.x, y: clientY - this.origin.y, at: timeStamp };
  }

  private sample(event: PointerEvent): Sample {
    const seat = this.board.plan.seats[this.intents.game.model().seat ?? -1];
    return turnedPoint(this.onBoard(event), seat?.pivot);
  }

  private isOwn(event: MouseEvent): boolean {
    return isInOwnHalf(this.board, this.intents.game.model().seat, this.onBoard(event));
  }

  private land(event: PointerEvent): void {
    const model = this.intents.game.model();
    const layout = ownLayout(model);
    if (event.button !== 0 || !model.live || model.seat === null || !layout) return;
    this.origin = this.root.getBoundingClientRect();
    const start = this.sample(event);
    const isOnCentre = targetAt(this.board, model.seat, start) === "c";
    if (!isOnCentre && !this.isOwn(event)) return;
    const touched = touchedAt(this.board, model.seat, start);
    if (touched?.pile.name === "stock") {
      this.flip();
      return;
    }
    if (this.placeHeldCard(model.seat, touched, start) || !touched) return;
    const { pile, card } = touched;
    const isEcho = this.intents.isEcho(pile.name, start.at);
    const isTaken = [...this.grips.values()].some((grip) => grip.pile.key === pile.key);
    if (!card || isTaken || this.intents.isLocked(card, start.at)) return;
    this.grips.set(event.pointerId, {
      card,
      pile,
      rect: pile.sprites.find((sprite) => sprite.card === card)?.rect ?? pile.rect,
      run: runOf(layout, card),
      start,
      trail: [start],
      offset: null,
      isEcho,
      pointerType: event.pointerType,
    });
    if (event.isTrusted) this.root.setPointerCapture(event.pointerId);
  }

  flip(): void {
    this.playFromWaste();
    this.intents.flip();
  }

  /** A thumb on the waste's card chose it before the other thumb, or a partner, covered it. */
  playFromWaste(): void {
    for (const [id, grip] of this.grips) {
      if (grip.pile.name !== "waste") continue;
      if (grip.offset) this.drop(grip, grip.offset, grip.trail.at(-1) ?? grip.start);
      else this.tap(grip);
      this.release(id);
    }
  }

  /** False if the touch is still to be dealt with: it may pick up another card. */
  private placeHeldCard(seat: number, touched: Touched | null, at: Point): boolean {
    const card = this.intents.held.value;
    if (!card) return false;
    const onWork = touched && isWorkPile(touched.pile.name) ? touched.pile.name : undefined;
    const target = touched ? onWork : targetAt(this.board, seat, at);
    const isAnother = !!touched?.card && touched.card !== card;
    const fits = !!target && this.intents.allows(`${card}>${target}`);
    // A pile that does not take it says why, and its own card is picked up instead.
    if (target) this.intents.putDown(target);
    this.intents.held.value = null;
    return fits || !isAnother;
  }

  private slide(event: PointerEvent): void {
    const grip =
      this.grips.get(event.pointerId) ?? (event.pointerType === "mouse" && this.following);
    if (!grip) return;
    const now = this.sample(event);
    const { start, rect } = grip;
    grip.trail = [
      ...grip.trail.filter(
        ({ at }, n, all) => now.at - at < VELOCITY_WINDOW_MS || n === all.length - 1,
      ),
      now,
    ];
    if (!grip.offset && Math.hypot(now.x - start.x, now.y - start.y) <= TAP_SLIDE) return;
    // Under a finger the card would be hidden, so it rides above.
    const lift = grip.pointerType === "touch" ? Math.max(0, rect.y + rect.h * 0.85 - start.y) : 0;
    grip.offset = { x: now.x - start.x, y: now.y - start.y - lift };
    this.board.carry(grip.pile, grip.run, grip.offset);
    this.intents.game.reach?.(reachOf(this.board, grip.pile, grip.card, cardAt(grip, grip.offset)));
  }

  private lift(event: PointerEvent): void {
    const grip = this.grips.get(event.pointerId);
    if (!grip) return;
    this.slide(event);
    if (grip.offset) this.drop(grip, grip.offset, this.sample(event));
    else this.tap(grip, event.timeStamp);
    this.release(event.pointerId);
  }

  private tap(grip: Grip, liftedAt?: number): void {
    const { card, pile, start, isEcho } = grip;
    if (isEcho) return;
    if (settings.twoTaps.value) {
      this.intents.pickUp(card, start.at);
      if (grip.pointerType === "mouse") this.following = grip;
    } else if (this.intents.game.model().rules.drag_only)
      this.intents.game.missed(card, "drag_only");
    else this.intents.tap(card, pile.name, start.at, liftedAt);
  }

  private drop(grip: Grip, offset: Point, finger: Sample): void {
    const { card, pile, trail, start } = grip;
    const earlier = trail[0] ?? start;
    const ms = Math.max(8, finger.at - earlier.at);
    const move = moveForDrop(this.board, this.intents, {
      card,
      from: pile,
      finger,
      cardAt: cardAt(grip, offset),
      pickedUpAt: start.at,
      velocity: { x: (finger.x - earlier.x) / ms, y: (finger.y - earlier.y) / ms },
    });
    if (move) this.intents.place(card, move, start.at);
  }

  private release(pointerId: number): void {
    const grip = this.grips.get(pointerId);
    if (grip) this.putBack(grip);
    this.grips.delete(pointerId);
  }

  private putBack({ pile, run, offset }: Grip): void {
    if (!offset) return;
    this.board.carry(pile, run, null);
    this.intents.game.reach?.({ type: "reach", card: null });
  }
}

function cardAt({ rect }: Grip, offset: Point): Point {
  return { x: middle(rect).x + offset.x, y: middle(rect).y + offset.y };
}
