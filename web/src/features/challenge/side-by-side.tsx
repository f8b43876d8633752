import { clock, more, signed, t } from "../../i18n";
import type { Attempt } from "./link";

export function SideBySide(attempts: { one: Attempt; other: Attempt }) {
  const words = more().challenge;
  const isAlike = attempts.one.name === attempts.other.name;
  const one = isAlike ? { ...attempts.one, name: words.sender } : attempts.one;
  const other = isAlike ? { ...attempts.other, name: words.taker } : attempts.other;
  const [best] = [one, other].filter(({ score }) => score > Math.min(one.score, other.score));
  const rows: [string, (attempt: Attempt) => string | number][] = [
    [words.score, ({ score }) => signed(score)],
    [more().pad.columns.centre, ({ centre }) => centre],
    [more().pad.columns.nerts, ({ nerts }) => nerts],
    [more().replay.time, ({ ms }) => clock(ms)],
  ];
  if (one.tries || other.tries) rows.push([words.tries, ({ tries = 1 }) => tries]);
  return (
    <table class="side-by-side">
      <caption>
        <h2>
          <bdi>{best ? words.better(best.name) : t().scores.draw}</bdi>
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
            <td class={best === one ? "best" : ""}>{figure(one)}</td>
            <th scope="row">{label}</th>
            <td class={best === other ? "best" : ""}>{figure(other)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
