// A lead in its four parts. Each bar starts where the one above it ends.
import { decimal } from "../../i18n";
import type { Account } from "../../protocol/messages";
import { sum } from "../../rules/result";
import * as css from "./account.module.css";
import { t } from "./words";

export const PARTS = ["deal", "pace", "choices", "chance"] as const;

const SMALLEST_RANGE = 10;

export const inPoints = (value: number): string =>
  `${value <= -0.05 ? "−" : value >= 0.05 ? "+" : ""}${decimal(Math.abs(value), 1)}`;

export function AccountChart({ account }: { account: Account }) {
  const values = PARTS.map((part) => account[part]);
  const ends = [0, ...values.map((_, n) => sum(values.slice(0, n + 1)))];
  const range = Math.max(SMALLEST_RANGE, Math.max(...ends) - Math.min(...ends));
  const low = (Math.max(...ends) + Math.min(...ends) - range) / 2;
  const share = (value: number) => `${(100 * (value - low)) / range}%`;
  const row = (part: string, name: string, from: number, to: number) => (
    <div key={part} class={to < from ? css.loss : css.gain} data-part={part}>
      <dt>{name}</dt>
      <dd
        style={`--zero:${share(0)};--from:${share(Math.min(from, to))};--to:${share(Math.max(from, to))}`}
      >
        {inPoints(to - from)}
      </dd>
    </div>
  );
  return (
    <div>
      <dl class={css.account}>
        {PARTS.map((part, n) => row(part, t().parts[part], ends[n] ?? 0, ends[n + 1] ?? 0))}
        {row("lead", t().leadInAll, 0, sum(values))}
      </dl>
      <p class="small">{t().partsMean}</p>
    </div>
  );
}
