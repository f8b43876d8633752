// What differs from the standard game, in plain words.
import { listOf } from "../i18n";
import type { Rules, View } from "../protocol/messages";
import { differences } from "../rules/house";
import { sideOf, termsOf } from "../rules/terms";
import * as css from "./house-summary.module.css";
import { t } from "./words";

export function handicapInWords(rules: Rules, seat: number): string {
  const [own, says] = [termsOf(rules, seat), t().ruleSays];
  const parts = [
    own.nerts_size !== rules.nerts_size && says.nerts_size(own.nerts_size),
    own.penalty !== rules.penalty && says.penalty(own.penalty),
    own.flip !== rules.flip && says.flip(own.flip),
    own.bonus > 0 && says.bonus(own.bonus),
  ];
  return parts.filter(Boolean).join(", ");
}

function sideName({ rules, seats }: View, seat: number): string {
  return listOf(sideOf(rules, seat).map((n) => seats[n]?.name ?? "…"));
}

export function HouseSummary({ view }: { view: View }) {
  const { rules, seats } = view;
  const says = t().ruleSays;
  const { target: _target, hands: _hands, hands_to_win: _wins, ...others } = differences(rules);
  const sides = [...new Set(rules.teams.map((_, seat) => sideName(view, seat)))];
  const lines = [
    ...Object.entries(others).map(([name, value]) =>
      says[name as keyof typeof says]?.(Number(value)),
    ),
    sides.join(t().versus),
    ...seats.map(
      ({ name }, seat) =>
        handicapInWords(rules, seat) && `${name}: ${handicapInWords(rules, seat)}`,
    ),
  ].filter(Boolean);
  if (!lines.length) return null;
  return (
    <ul class={css.houseSummary} aria-label={t().houseRules}>
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
