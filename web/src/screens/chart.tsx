// A line for each player. Each ends in its name, so colour is not the only guide.
export interface ChartLine {
  name: string;
  back: number;
  values: number[];
}

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [360, 200, 32, 92, 12, 24];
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
  const all = lines.flatMap(({ values }) => values);
  const [low, high] = [Math.min(0, ...all), Math.max(goal ?? 10, ...all)];
  const steps = Math.max(1, (lines[0]?.values.length ?? 0) - 1);
  const x = (step: number) => LEFT + ((WIDTH - LEFT - RIGHT) * step) / steps;
  const y = (value: number) => TOP + ((HEIGHT - TOP - BOTTOM) * (high - value)) / (high - low);
  const levels = [0, Math.round((goal ?? high) / 2), goal ?? high].filter(
    (level, n, list) => n !== 1 || y(level) - y(list[2] ?? 0) > LABEL_HEIGHT,
  );
  const ticks = Array.from({ length: steps + 1 }, (_, step) => step).filter(
    (step) => step + first > 0 && step % Math.ceil(steps / 10) === 0,
  );
  const ranked = [...lines].sort((a, b) => (b.values.at(-1) ?? 0) - (a.values.at(-1) ?? 0));
  const heights = spread(ranked.map(({ values }) => y(values.at(-1) ?? 0)));
  return (
    <svg class="chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      {levels.map((level) => (
        <g key={level} class={level === goal ? "level finish" : "level"}>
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
      {ranked.map(({ name, back, values }, rank) => (
        <g key={name} class={`line deck-${back}`}>
          <polyline points={values.map((value, step) => `${x(step)},${y(value)}`).join(" ")} />
          <circle cx={x(values.length - 1)} cy={y(values.at(-1) ?? 0)} r={4} />
          <text x={x(steps) + 9} y={(heights[rank] ?? 0) + 4}>
            {[...name].length > LONGEST_LABEL
              ? `${[...name].slice(0, LONGEST_LABEL - 1).join("")}…`
              : name}
          </text>
        </g>
      ))}
    </svg>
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
