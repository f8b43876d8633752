// A move, drawn with the table's own pictures.
import { LEMON, NIGHT } from "../widgets/decks";
import { stroke } from "./art/pen";
import * as css from "./card-picture.module.css";
import type { Figure } from "./drawing/figure";
import { Pictures } from "./drawing/pictures";
import { Surface } from "./drawing/surface";
import { chosenStyle } from "./face-style";

const [SIZE, CARD] = [
  { w: 300, h: 150 },
  { w: 64, h: 88 },
];
const LETTERING = { cut: "whole", cap: 20 } as const;
const FAN = 26;

/** The cards of a pile, from the lowest. "back" is one face down, and no card is a space. */
type Pile = string[];

export interface PicturedMove {
  from: Pile;
  to: Pile;
  /** The waste fans sideways, and a centre pile lies square. */
  lies?: "sideways" | "square";
}

export function MovePicture({ move, label }: { move: PicturedMove; label: string }) {
  const style = chosenStyle();
  const draw = (frame: HTMLElement | null) => {
    if (!frame) return;
    const ratio = devicePixelRatio * 1.5;
    const [surface, pictures] = [new Surface(SIZE), new Pictures(ratio, style)];
    const figuresOf = (pile: Pile, x: number, lies?: PicturedMove["lies"]): Figure[] => {
      if (!pile.length) return [{ x, y: SIZE.h / 2, pictures: [pictures.space(CARD, false)] }];
      return pile.map((card, n) => {
        const along = (n - (pile.length - 1) / 2) * (lies === "square" ? 3 : FAN);
        const face =
          card === "back" ? pictures.back(0, CARD) : pictures.face(card, CARD, LETTERING);
        const isEdge = lies === "sideways" && n < pile.length - 1;
        return {
          x: x + (lies === "sideways" ? along : 0),
          y: SIZE.h / 2 + (lies === "sideways" ? 0 : along),
          pictures: isEdge ? [face, pictures.edgePip(card.charAt(1), CARD, LETTERING.cap)] : [face],
        };
      });
    };
    surface.reset(ratio);
    surface.paint([...figuresOf(move.from, 55), ...figuresOf(move.to, 230, move.lies)]);
    const pen = surface.canvas.getContext("2d");
    pen?.scale(ratio, ratio);
    const arrow = "M100 76Q130 56 160 74M152 60 162 75 145 79";
    if (pen)
      for (const [paint, width] of [
        [NIGHT, 9],
        [LEMON, 5],
      ] as const)
        stroke(pen, arrow, paint, width);
    frame.replaceChildren(surface.canvas);
    surface.canvas.removeAttribute("style");
    surface.canvas.removeAttribute("class");
  };
  return <div class={css.movePicture} role="img" aria-label={label} ref={draw} />;
}
