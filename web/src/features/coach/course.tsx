// The lead through the hand. A tap opens the replay at that moment, and a key where it turned.
import { clock } from "../../i18n";
import type { Course } from "../../protocol/messages";
import * as css from "./coach.module.css";
import { t } from "./words";

const [WIDTH, HEIGHT, SMALLEST_REACH] = [360, 76, 6];

interface CourseProps {
  course: Course;
  /** When each finding began. */
  marks: number[];
  watch: (ms: number) => void;
}

export function CourseChart({ course: { leads, end_ms, turned_ms }, marks, watch }: CourseProps) {
  if (!end_ms) return null;
  const reach = 1.15 * Math.max(SMALLEST_REACH, ...leads.map(Math.abs));
  const x = (ms: number) => (WIDTH * ms) / end_ms;
  const y = (lead: number) => (HEIGHT / 2) * (1 - lead / reach);
  const areaOf = (side: (lead: number, zero: number) => number) => {
    const points = leads.map(
      (lead, n) => `${(WIDTH * n) / (leads.length - 1)} ${y(side(lead, 0))}`,
    );
    return `M0 ${y(0)}L${points.join(" ")}V${y(0)}z`;
  };
  const open = ({ currentTarget, clientX, detail }: MouseEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    watch(detail ? Math.round((end_ms * Math.max(0, clientX - left)) / width) : turned_ms);
  };
  return (
    <button type="button" class={css.course} data-action="course" onClick={open}>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        <path class={css.ahead} d={areaOf(Math.max)} />
        <path class={css.behind} d={areaOf(Math.min)} />
        <path class={css.turn} d={`M${x(turned_ms)} 0V${HEIGHT}`} />
        {marks.map((ms, n) => (
          <circle
            key={n}
            cx={x(ms)}
            cy={y(leads[Math.round((ms / end_ms) * (leads.length - 1))] ?? 0)}
            r={3.5}
          />
        ))}
      </svg>
      <small>{t().turned(clock(turned_ms))}</small>
    </button>
  );
}
