// The state of a replay: which hand, whose seat, what time, how fast.
import { computed, signal } from "@preact/signals";
import type { Model } from "../../board/drawing/model";
import { STANDARD_RULES } from "../../protocol/messages";
import type { Card } from "../../rules/cards";
import { cardOf, play } from "../../rules/play";
import { scoreOf } from "../../rules/position";
import type { Place, RecordedHand } from "../../rules/record/hand";
import { momentAt, timeline } from "../../rules/record/timeline";

const REST_BETWEEN_HANDS_MS = 2000;

export const SPEEDS = [1, 2, 4, 0.5];

export class ReplayPlayer {
  readonly hand = signal(0);
  readonly seat = signal<number | null>(null);
  readonly ms = signal(0);
  readonly speed = signal(1);
  readonly playing = signal(false);
  readonly card = signal<Card | undefined>(undefined);

  readonly recorded = computed(() => this.hands[this.hand.value]);
  readonly moments = computed(() => (this.recorded.value ? timeline(this.recorded.value) : []));
  readonly endMs = computed(() => this.moments.value.at(-1)?.ms ?? 0);
  /** The coach's moves, and how many of them have been shown. */
  readonly line = signal<Place["line"]>(undefined);
  readonly step = signal(0);

  private readonly position = computed(() => {
    let position = momentAt(this.moments.value, this.ms.value)?.position;
    const { moves = [], shows = [] } = this.line.value ?? {};
    const [seat, rules] = [this.seat.value ?? 0, this.recorded.value?.rules ?? STANDARD_RULES];
    for (const [n, move] of moves.slice(0, this.step.value).entries()) {
      // What lay under the last card is no part of the lesson.
      const shown = n < moves.length - 1 ? (shows[n] ?? undefined) : undefined;
      const after = position && play(position, { seat, move, shows: shown }, rules);
      if (typeof after !== "string") position = after;
    }
    return position;
  });

  readonly shown = computed((): Model => {
    const { rules = STANDARD_RULES, players = [], backs = [] } = this.recorded.value ?? {};
    const position = this.position.value ?? null;
    const seat = this.seat.value;
    const next = this.line.value?.moves[this.step.value];
    const marked = next ? (cardOf(next) ?? "stock") : this.card.value;
    const points = (n: number) => (position?.seats[n] ? scoreOf(position.seats[n], rules, n) : 0);
    return {
      position,
      rules,
      players: players.map((name, n) => ({ name, back: backs[n] ?? n, total: points(n) })),
      seat: seat !== null && seat < players.length ? seat : null,
      live: false,
      isReplay: true,
      marked: marked ? [marked] : [],
    };
  });

  /** Whether the hand has been played to its end. */
  readonly isAtEnd = computed(() => this.ms.value >= this.endMs.value);
  private restMs = 0;

  constructor(readonly hands: RecordedHand[]) {}

  goTo({ hand, seat, ms, card, line }: Place): void {
    [this.line.value, this.step.value] = [line, 0];
    this.playing.value = false;
    this.hand.value = Math.max(0, Math.min(hand, this.hands.length - 1));
    this.seat.value = seat;
    this.ms.value = Math.max(0, Math.min(ms, this.endMs.value));
    this.card.value = card;
  }

  toggle(): void {
    if (this.ms.value >= this.endMs.value) this.ms.value = 0;
    this.playing.value = !this.playing.value;
  }

  advance(realMs: number): void {
    this.ms.value = Math.min(this.endMs.value, this.ms.value + realMs * this.speed.value);
    this.restMs = this.isAtEnd.value ? this.restMs + realMs : 0;
    const hand = this.hand.value + 1;
    if (this.isAtEnd.value && hand === this.hands.length) this.playing.value = false;
    else if (this.restMs > REST_BETWEEN_HANDS_MS) {
      this.goTo({ hand, seat: this.seatIn(hand), ms: 0 });
      this.playing.value = true;
    }
  }

  /** The same player's, though seats may have shifted. */
  seatIn(hand: number): number | null {
    const who = (each?: RecordedHand) => each?.players.map((name, n) => each.members[n] ?? name);
    const name = who(this.recorded.value)?.[this.seat.value ?? -1];
    const players = who(this.hands[hand]) ?? [];
    if (name === players[this.seat.value ?? -1]) return this.seat.value;
    return name !== undefined && players.includes(name) ? players.indexOf(name) : null;
  }
}
