// Three minutes of puzzles, on the real table.
import { batch, computed, signal } from "@preact/signals";
import type { Model } from "../../board/drawing/model";
import type { Game, MissCause } from "../../board/input/intents";
import { cue } from "../../device/sound";
import { oneOf } from "../../i18n";
import type { Puzzle, Rules } from "../../protocol/messages";
import { STANDARD_RULES } from "../../protocol/messages";
import type { Card } from "../../rules/cards";
import { cardOf, isToCentre, play } from "../../rules/play";
import type { Position } from "../../rules/position";
import { positionOfCards } from "../../rules/position";
import { notices } from "../../ui/notices";
import { t } from "./words";

export const RUN_MS = 180_000;
const SKIP_MS = 10_000;
const MOST_MOVES = 4;
const PAUSE_MS = 450;

export class PuzzleRun implements Game {
  readonly solved = signal(0);
  readonly leftMs = signal(RUN_MS);
  readonly index = signal(0);
  readonly puzzle = computed(() =>
    this.leftMs.value > 0 ? this.puzzles[this.index.value] : undefined,
  );
  readonly isShowing = signal(false);
  readonly moves = signal<string[]>([]);
  private readonly isResting = signal(false);
  private lookedAt = performance.now();

  readonly shown = computed((): Model => {
    const puzzle = this.puzzles[Math.min(this.index.value, this.puzzles.length - 1)];
    const { seat = 0, cards = { seats: [] } } = puzzle ?? {};
    const rules: Rules = { ...STANDARD_RULES, work_piles: cards.seats[seat]?.work.length ?? 0 };
    let position: Position = positionOfCards(cards);
    for (const move of this.moves.value) {
      const after = play(position, { seat, move }, rules);
      if (typeof after !== "string") position = after;
    }
    const players = cards.seats.map((_, n) => {
      const back = (n - seat + cards.seats.length) % cards.seats.length;
      return { name: back ? t().rival(back) : t().yourSeat, back, total: 0 };
    });
    const next = this.isShowing.value && cardOf(puzzle?.moves[this.moves.value.length] ?? "");
    return {
      position,
      rules,
      players,
      seat,
      live: !!this.puzzle.value && !this.isResting.value,
      marked: next ? [next] : [],
      hidesScores: true,
    };
  });

  constructor(private readonly puzzles: Puzzle[]) {}

  /** The clock stands still while the page is hidden. */
  tick(): void {
    const now = performance.now();
    if (!document.hidden && this.puzzle.peek() && !this.isShowing.peek())
      this.leftMs.value -= Math.min(1000, now - this.lookedAt);
    this.lookedAt = now;
  }

  model(): Model {
    return this.shown.peek();
  }

  /** Any legal way of up to four moves is right, and not only the one that was found. */
  move(move: string): void {
    const { position, seat, rules, live } = this.model();
    if (!live || !position || seat === null) return;
    if (!cardOf(move)) {
      notices.notify(t().noFlips);
    } else if (typeof play(position, { seat, move }, rules) !== "string") {
      notices.clear();
      this.moves.value = [...this.moves.value, move];
      this.judge(cardOf(move) === position.seats[seat]?.nertsTop, move);
    }
  }

  startAgain(): void {
    if (!this.isResting.peek()) this.moves.value = [];
  }

  /** The clock stands still while the answer is shown. */
  showAnswer(): void {
    if (this.isResting.peek()) return;
    batch(() => {
      [this.isShowing.value, this.isResting.value, this.moves.value] = [true, true, []];
    });
  }

  /** After the answer's last move, it starts again. */
  step(): void {
    const [answer = [], count] = [this.puzzle.peek()?.moves, this.moves.peek().length];
    this.moves.value = answer.slice(0, (count + 1) % (answer.length + 1));
  }

  goOn(): void {
    batch(() => {
      [this.isShowing.value, this.isResting.value, this.moves.value] = [false, false, []];
      this.index.value++;
      this.leftMs.value -= SKIP_MS;
    });
  }

  missed(_card: Card, cause: MissCause): void {
    cue("wrong");
    notices.announce(oneOf(t().refusals, cause) ?? "");
  }

  private judge(isSolved: boolean, move: string): void {
    if (isSolved) {
      cue("wonRace");
      notices.announce(t().solved(++this.solved.value));
      this.rest(1);
    } else if (this.moves.value.length === MOST_MOVES) {
      cue("wrong");
      notices.notify(t().tooLong);
      this.rest(0);
    } else {
      cue(isToCentre(move) ? "centre" : "work");
    }
  }

  /** Lets the last card land before the table changes. */
  private rest(puzzlesOn: number): void {
    this.isResting.value = true;
    setTimeout(() => {
      batch(() => {
        [this.moves.value, this.isResting.value] = [[], false];
        this.index.value += puzzlesOn;
      });
    }, PAUSE_MS);
  }
}
