import * as css from "./chart.module.css";
import { shortName } from "./short-names";

export interface ChartLine {
  name: string;
  paint: { colour: string; ink: string };
  /** Null where there is no figure. */
  values: (number | null)[];
}

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [360, 200, 38, 92, 12, 24];
const LABEL_HEIGHT = 14;
const LONGEST_LABEL = 10;

interface ChartProps {
  label: string;
  lines: ChartLine[];
  goal: number | null;
  /** The number under the first point. */
  first?: number;
}

export function Chart({ label, lines, goal, first = 0 }: ChartProps) {
  const all = lines.flatMap(({ values }) => values.filter((value) => value !== null));
  const [low, high] = [Math.min(0, ...all), 10 * Math.ceil(Math.max(goal ?? 10, ...all) / 10)];
  const steps = Math.max(1, (lines[0]?.values.length ?? 0) - 1);
  const x = (step: number) => LEFT + ((WIDTH - LEFT - RIGHT) * step) / steps;
  const y = (value: number) => TOP + ((HEIGHT - TOP - BOTTOM) * (high - value)) / (high - low);
  const levels = [0, Math.round((goal ?? high) / 2), goal ?? high].filter(
    (level, n, list) => n !== 1 || y(level) - y(list[2] ?? 0) > LABEL_HEIGHT,
  );
  const ticks = Array.from({ length: lines[0]?.values.length ?? 0 }, (_, step) => step).filter(
    (step) => step + first > 0 && step % Math.ceil(steps / (steps + first > 99 ? 5 : 10)) === 0,
  );
  const ranked = lines
    .map((line) => {
      const points = line.values.flatMap((value, step) =>
        value === null ? [] : [{ x: x(step), y: y(value) }],
      );
      return { ...line, points, end: points.at(-1) ?? { x: 0, y: 0 } };
    })
    .sort((a, b) => a.end.y - b.end.y);
  const names = lines.map(({ name }) => name);
  const heights = spread(ranked.map(({ end }) => end.y));
  return (
    <div translate={false}>
      <svg class={css.chart} viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
        {levels.map((level) => (
          <g key={level} class={level === goal ? `${css.level} ${css.finish}` : css.level}>
            <path d={`M${LEFT} ${y(level)}H${WIDTH - RIGHT}`} />
            <text x={LEFT - 6} y={y(level) + 4} text-anchor="end">
              {level}
            </text>
          </g>
        ))}
        {ticks.map((step) => (
          <text key={step} x={x(step)} y={HEIGHT - 5} text-anchor="middle">
            {step + first}
          </text>
        ))}
        {ranked.map(({ name, paint, points, end }, rank) => (
          <g key={name} class={css.line} style={`--colour:${paint.colour};--label:${paint.ink}`}>
            <polyline points={points.map((point) => `${point.x},${point.y}`).join(" ")} />
            <circle cx={end.x} cy={end.y} r={4} />
            <text x={x(steps) + 9} y={(heights[rank] ?? 0) + 4}>
              {shortName(name, names, LONGEST_LABEL)}
            </text>
          </g>
        ))}
      </svg>
    </div>
  );
}

/** Heights in order, moved apart until no labels overlap or leave the picture. */
function spread(heights: number[]): number[] {
  let above = -Infinity;
  return heights.map((height, n) => {
    const lowest = HEIGHT - BOTTOM - (heights.length - 1 - n) * LABEL_HEIGHT;
    above = Math.min(lowest, Math.max(height, above + LABEL_HEIGHT));
    return above;
  });
}
