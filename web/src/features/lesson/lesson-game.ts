// The lesson: a stacked deal, played step by step on the real table with no server.
import { computed, signal } from "@preact/signals";
import type { Model } from "../../board/drawing/model";
import type { Game } from "../../board/input/intents";
import { cue } from "../../device/sound";
import { STANDARD_RULES } from "../../protocol/messages";
import type { Card } from "../../rules/cards";
import type { Turn } from "../../rules/play";
import { isToCentre, play } from "../../rules/play";
import type { Layout, Position } from "../../rules/position";
import { t } from "./words";

export interface Step {
  text: "ace" | "two" | "queen" | "jack" | "space" | "flip" | "race" | "last" | "call";
  move: string;
  shows?: Card;
  rivalThen?: Turn;
}

export const STEPS: Step[] = [
  { text: "ace", move: "AH>c", shows: "2H" },
  { text: "two", move: "2H>c", shows: "QD" },
  { text: "queen", move: "QD>w0", shows: "9C" },
  { text: "jack", move: "JC>w0" },
  { text: "space", move: "9C>w2", shows: "5H" },
  { text: "flip", move: "flip", rivalThen: { seat: 1, move: "3H>c", shows: "8S" } },
  { text: "race", move: "4H>c" },
  { text: "last", move: "5H>c" },
  { text: "call", move: "call" },
];

const STOCK = ["6C", "2S", "TD", "4H", "8C", "KD"];

function layout(nerts: number, nertsTop: Card, work: Card[]): Layout {
  const piles = work.map((card) => [card]);
  return {
    nerts,
    nertsTop,
    work: piles,
    stock: STOCK.length,
    waste: 0,
    wasteTop: null,
    stuck: false,
    played: 0,
    bonus: 0,
  };
}

export class LessonGame implements Game {
  readonly step = signal(0);
  /** The last try was not this step's move. */
  readonly hasSlipped = signal(false);
  private readonly position = signal<Position>({
    centre: [],
    seats: [
      { ...layout(5, "AH", ["KS", "7D", "JC", "3D"]), own: { stock: STOCK, waste: [] } },
      layout(9, "3H", ["6S", "TC", "QS", "6D"]),
    ],
  });

  readonly shown = computed((): Model => {
    const move = STEPS[this.step.value]?.move;
    return {
      position: this.position.value,
      rules: STANDARD_RULES,
      players: [t().yourSeat, "Moka"].map((name, back) => ({
        name,
        back,
        total: 0,
      })),
      seat: 0,
      live: !!move,
      hidesScores: true,
      marked: move ? [move === "flip" ? "stock" : move.slice(0, 2)] : [],
    };
  });

  model(): Model {
    return this.shown.peek();
  }

  move(move: string): void {
    const step = STEPS[this.step.value];
    if (!step || !move.startsWith(step.move)) {
      this.missed();
      return;
    }
    this.hasSlipped.value = false;
    cue(
      move === "call" ? "ownCall" : move === "flip" ? "flip" : isToCentre(move) ? "centre" : "work",
    );
    this.apply({ seat: 0, move, shows: step.shows });
    if (step.rivalThen) this.apply(step.rivalThen);
    this.step.value++;
  }

  missed(): void {
    cue("wrong");
    this.hasSlipped.value = true;
  }

  private apply(turn: Turn): void {
    const after = play(this.position.value, turn, STANDARD_RULES);
    if (typeof after !== "string") this.position.value = after;
  }
}
