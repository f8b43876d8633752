// Turns a player's intentions into moves, whether they came by finger, mouse or key.
import { signal } from "@preact/signals";
import type { Keyboard } from "../../device/keys";
import type { Reach } from "../../protocol/messages";
import type { Card } from "../../rules/cards";
import { tapMove } from "../../rules/choices";
import type { RefusalCode } from "../../rules/play";
import { isToCentre, play, runOf, sourceOf } from "../../rules/play";
import { centrePilesTaking } from "../../rules/position";
import type { Model } from "../drawing/model";
import { ownLayout } from "../drawing/model";
import type { Rivalry } from "../drawing/rivalry";

const PILE_REST_MS = 250;
const CARD_LOCK_MS = 500;
const RACE_MS = 400;

export type MissCause = RefusalCode | "no_move" | "drag_only";

export interface Game {
  /** By default, the whole of it. */
  keyboard?: Keyboard;
  model(): Model;
  move(move: string): void;
  /** A card had nowhere to go. */
  missed(card: Card, cause: MissCause): void;
  /** When a rival last played this card to the centre, on the clock of `performance.now`. */
  rivalPlayedAt?(card: Card): number;
  /** When the player's partner last moved this card, or with none, flipped or moved any. */
  partnerMovedAt?(card?: Card): number;
  /** The player went for a place that a rival has filled. */
  lostRace?(card: Card): void;
  /** Where the player's hand is, for the others to see. */
  reach?(reach: Reach): void;
  /** Returns a way to stop. */
  watchRivals?(listener: (news: Rivalry) => void): () => void;
}

export class Intents {
  /** A card picked up without a drag, waiting for its pile to be named. */
  readonly held = signal<Card | null>(null);
  private heldSince = 0;
  private readonly lockedUntil = new Map<Card, number>();
  private readonly rests = new Map<string, { since: number; until: number }>();

  constructor(
    readonly game: Game,
    private readonly shake: (card: Card) => void,
  ) {}

  pickUp(card: Card | null, at: number): void {
    this.held.value = card;
    this.heldSince = at;
  }

  /** A race for the held card's place began when it was picked up. */
  putDown(target: string): void {
    const card = this.held.peek();
    if (card) this.place(card, `${card}>${target}`, this.heldSince);
  }

  /** A pause, a rotation or a flip may have taken the held card out of reach. */
  dropIfGone(): void {
    const model = this.game.model();
    const [card, layout] = [this.held.peek(), ownLayout(model)];
    if (card && (!model.live || !layout || sourceOf(layout, card) === null)) this.held.value = null;
  }

  flip(): void {
    this.held.value = null;
    if (this.allows("flip")) this.game.move("flip");
  }

  /** Whether a touch on `pile` at `now` is the tail of a double or triple tap. */
  isEcho(pile: string, now: number): boolean {
    const rest = this.rests.get(pile);
    if (!rest || now >= rest.until) return false;
    // An echo prolongs the rest, to catch a third tap, but not for ever.
    rest.until = Math.min(now + PILE_REST_MS, rest.since + 2 * PILE_REST_MS);
    return true;
  }

  isLocked(card: Card, now: number): boolean {
    return now < (this.lockedUntil.get(card) ?? 0);
  }

  tap(card: Card, pile: string, landedAt: number, now = landedAt): void {
    const model = this.game.model();
    const layout = ownLayout(model);
    if (!model.live || !model.position || !layout || sourceOf(layout, card) === null) return;
    const isBeaten = this.hasLostRace(card, landedAt);
    const move = tapMove(model.position, layout, card);
    if (this.crossesPartner(landedAt, move ? card : undefined)) return;
    if (isBeaten || move) this.rests.set(pile, { since: now, until: now + PILE_REST_MS });
    if (isBeaten) this.game.lostRace?.(card);
    else if (move) this.game.move(move);
    else {
      this.lockedUntil.set(card, now + CARD_LOCK_MS);
      this.shake(card);
      this.game.missed(card, "no_move");
    }
  }

  /** Makes exactly `move`, or says why not. */
  place(card: Card, move: string, landedAt: number): void {
    this.held.value = null;
    const cause = this.refusalOf(move);
    if (!cause) this.game.move(move);
    else if (isToCentre(move) && this.hasLostRace(card, landedAt)) this.game.lostRace?.(card);
    else if (this.game.model().live && cause !== "same_pile" && cause !== "not_playable") {
      if (!this.crossesPartner(landedAt)) this.game.missed(card, cause);
    }
  }

  /** The cards changed under a finger that was already on its way, so it has made no mistake. */
  private crossesPartner(landedAt: number, card?: Card): boolean {
    return landedAt - (this.game.partnerMovedAt?.(card) ?? -Infinity) < RACE_MS;
  }

  allows(move: string): boolean {
    return this.refusalOf(move) === null;
  }

  private refusalOf(move: string): RefusalCode | null {
    const { live, position, seat, rules } = this.game.model();
    if (!live || !position || seat === null) return "not_playing";
    const result = play(position, { seat, move }, rules);
    return typeof result === "string" ? result : null;
  }

  /** A rival filled the card's place just before it was picked up, or since. */
  hasLostRace(card: Card, landedAt: number): boolean {
    const model = this.game.model();
    const layout = ownLayout(model);
    if (!model.live || !model.position || !layout || runOf(layout, card).length > 1) return false;
    const isFresh = landedAt - (this.game.rivalPlayedAt?.(card) ?? -Infinity) < RACE_MS;
    return isFresh && centrePilesTaking(model.position, card).length === 0;
  }
}
