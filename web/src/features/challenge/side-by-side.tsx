import { clock, signed } from "../../i18n";
import * as css from "./challenge.module.css";
import type { Attempt } from "./link";
import { t } from "./words";

export function SideBySide(attempts: { one: Attempt; other: Attempt }) {
  const isAlike = attempts.one.name === attempts.other.name;
  const one = isAlike ? { ...attempts.one, name: t().sender } : attempts.one;
  const other = isAlike ? { ...attempts.other, name: t().taker } : attempts.other;
  const [best] = [one, other].filter(({ score }) => score > Math.min(one.score, other.score));
  const rows: [string, (attempt: Attempt) => string | number][] = [
    [t().points, ({ score }) => signed(score)],
    [t().cardCounts.centre, ({ centre }) => centre],
    [t().cardCounts.nerts, ({ nerts }) => nerts],
    [t().time, ({ ms }) => clock(ms)],
  ];
  if (one.tries || other.tries) rows.push([t().tries, ({ tries = 1 }) => tries]);
  return (
    <table class={css.sideBySide}>
      <caption>
        <h2>
          <bdi>{best ? t().better(best.name) : t().draw}</bdi>
        </h2>
      </caption>
      <thead>
        <tr>
          <th scope="col">
            <bdi>{one.name}</bdi>
          </th>
          <td />
          <th scope="col">
            <bdi>{other.name}</bdi>
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([label, figure]) => (
          <tr key={label}>
            <td class={best === one ? css.best : ""}>{figure(one)}</td>
            <th scope="row">{label}</th>
            <td class={best === other ? css.best : ""}>{figure(other)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
