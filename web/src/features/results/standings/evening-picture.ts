// An evening's standings on the cloth, as a picture.
import { drawFace } from "../../../board/art/face";
import type { Pen } from "../../../board/art/pen";
import {
  at,
  drawPaper,
  fill,
  outlineOf,
  PAPER,
  rounded,
  stroke,
  withShadow,
} from "../../../board/art/pen";
import { chosenStyle } from "../../../board/face-style";
import { letteringFor } from "../../../board/layout/lettering";
import { rect } from "../../../board/layout/rect";
import { decimal, plain, shortDate } from "../../../i18n";
import type { SeatView, Standing } from "../../../protocol/messages";
import { peopleAt } from "../../../rules/pairs";
import { COBALT, CREAM, circle, deckOf, LEMON, NIGHT } from "../../../widgets/decks";
import { shapesOf } from "../../../widgets/emblem";
import { t } from "./words";

interface Evening {
  table: string;
  verdict: string;
  at: number;
  seats: SeatView[];
  players: Standing[];
  winners: Standing[];
}

const [WIDTH, MARGIN, ROWS_FROM, ROW] = [1080, 70, 690, 104];
/** The middles of the wins, the average and the rating. */
const COLUMNS = [640, 780, 925];

export function drawEvening(evening: Evening): OffscreenCanvas {
  const { table, verdict, players } = evening;
  const height = Math.max(WIDTH, ROWS_FROM + players.length * ROW + MARGIN);
  const canvas = new OffscreenCanvas(WIDTH, height);
  const pen = canvas.getContext("2d") as Pen;
  const cloth = pen.createRadialGradient(WIDTH / 2, 300, 0, WIDTH / 2, 300, height);
  cloth.addColorStop(0, COBALT);
  cloth.addColorStop(1, NIGHT);
  fill(pen, rounded(rect(0, 0, WIDTH, height), 0), cloth);
  stroke(pen, rounded(rect(24, 24, WIDTH - 48, height - 48), 36), LEMON, 6);
  drawFan(pen);
  const across = { x: WIDTH / 2, room: WIDTH - 2 * MARGIN };
  write(pen, "Cheppalle", { ...across, y: 375, size: 104, paint: LEMON, isDisplay: true });
  const when = [table, shortDate(evening.at)].filter(Boolean).join(" · ");
  write(pen, when, { ...across, y: 465, size: 36, paint: CREAM });
  write(pen, verdict, { ...across, y: 555, size: 60, paint: CREAM, isDisplay: true });
  for (const [n, heading] of [t().winCount, t().average, t().rating].entries())
    write(pen, heading, {
      x: COLUMNS[n] ?? 0,
      y: ROWS_FROM - 30,
      room: 130,
      size: 26,
      paint: CREAM,
    });
  for (const [n, each] of players.entries())
    at(pen, 0, ROWS_FROM + n * ROW, 1, () => drawRow(pen, each, evening));
  return canvas;
}

function drawFan(pen: Pen): void {
  const size = { w: 140, h: 194 };
  for (const [n, card] of ["KS", "QD", "AH"].entries()) {
    at(pen, WIDTH / 2, 520, 1, () => {
      pen.rotate((n - 1) * 0.27);
      pen.translate(-size.w / 2, -450);
      withShadow(pen, 12, 4, () => fill(pen, outlineOf(size), PAPER));
      drawPaper(pen, size);
      drawFace(pen, card, size, letteringFor(size), chosenStyle());
    });
  }
}

function drawRow(pen: Pen, player: Standing, { seats, winners }: Evening): void {
  const isFirst = winners.includes(player);
  const y = ROW / 2 - 6;
  fill(pen, rounded(rect(MARGIN, 0, WIDTH - 2 * MARGIN, ROW - 12), 22), isFirst ? LEMON : CREAM);
  const people = seats.flatMap((seat) =>
    peopleAt(seat).map((one) => ({ ...one, back: seat.back })),
  );
  const seated = people.find(({ name }) => name === player.name);
  if (seated) at(pen, MARGIN + 26, y - 26, 2.2, () => drawEmblem(pen, seated.emblem, seated.back));
  else {
    fill(pen, circle(MARGIN + 52, y, 37), COBALT);
    write(pen, [...player.name][0] ?? "", { x: MARGIN + 52, y, room: 56, size: 42, paint: CREAM });
  }
  write(pen, player.name, { x: MARGIN + 110, y, room: 390, size: 44, paint: NIGHT, align: "left" });
  const figures = [
    `${player.wins}`,
    decimal(player.average, 1).replace("-", "−"),
    plain(player.rating),
  ];
  for (const [n, figure] of figures.entries())
    write(pen, figure, { x: COLUMNS[n] ?? 0, y, room: 130, size: n ? 38 : 54, paint: NIGHT });
}

function drawEmblem(pen: Pen, name: string, back: number): void {
  fill(pen, circle(12, 12, 16), PAPER);
  stroke(pen, circle(12, 12, 16), deckOf(back).colour, 2.6);
  for (const [paint, path] of shapesOf(name)) {
    if (paint !== "none") fill(pen, path, paint);
    stroke(pen, path, NIGHT, 1.1);
  }
}

interface Lettering {
  x: number;
  y: number;
  /** A longer text is set smaller. */
  room: number;
  size: number;
  paint: string;
  isDisplay?: boolean;
  align?: CanvasTextAlign;
}

function write(pen: Pen, text: string, { x, y, room, size, paint, isDisplay, align }: Lettering) {
  const style = getComputedStyle(document.body);
  const fontOf = (px: number) =>
    isDisplay
      ? `${px}px ${style.getPropertyValue("--display")}`
      : `700 ${px}px ${style.fontFamily}`;
  pen.font = fontOf(size);
  const font = fontOf(size * Math.min(1, room / pen.measureText(text).width));
  Object.assign(pen, {
    font,
    fillStyle: paint,
    textAlign: align ?? "center",
    textBaseline: "middle",
  });
  pen.fillText(text, x, y);
}
