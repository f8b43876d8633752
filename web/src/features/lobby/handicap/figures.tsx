// For the host: a handicap's exact figures.
import { useState } from "preact/hooks";
import type { Rules, Standings } from "../../../protocol/messages";
import { HANDICAP_OPTIONS } from "../../../protocol/messages";
import { withFittingLength } from "../../../rules/house";
import type { Terms } from "../../../rules/terms";
import { NO_HANDICAP, termsOf, withHandicap } from "../../../rules/terms";
import type { AtTable } from "../../../session/at-table";
import { Button } from "../../../ui/button";
import { NumberField } from "../../../ui/fields";
import { useAnswer } from "../../../widgets/use-answer";
import { useTableRules } from "../../../widgets/use-table-rules";
import { suggestHandicaps } from "./suggestions";
import { t } from "./words";

export function Figures({ seat, ...at }: AtTable & { seat: number }) {
  const { session, source, view } = at;
  const [rules, propose] = useTableRules(at);
  const change = (wanted: Rules) => propose(withFittingLength(rules, wanted));
  const [isEven, setEven] = useState(false);
  const standings = useAnswer(source.standings, [source]);
  const suggest = (from: Standings) => {
    const names = view.seats.map(({ name }) => name);
    const handicap = suggestHandicaps(from, names, rules)[seat] ?? NO_HANDICAP;
    setEven(handicap === NO_HANDICAP);
    if (handicap !== NO_HANDICAP) change(withHandicap(rules, seat, handicap));
  };
  const set = (name: keyof Terms, value: number) => {
    const isTheTables = name !== "bonus" && value === rules[name];
    change(withHandicap(rules, seat, { [name]: isTheTables ? null : value }));
  };
  return (
    <fieldset disabled={!session.online.value}>
      {(Object.keys(HANDICAP_OPTIONS) as (keyof Terms)[]).map((option) => (
        <NumberField
          key={option}
          name={option}
          label={t().labels[option]}
          range={HANDICAP_OPTIONS[option]}
          value={termsOf(rules, seat)[option]}
          change={(value) => set(option, value)}
        />
      ))}
      {typeof standings === "object" && !!standings?.matches.length && (
        <Button kind="quiet" icon="cup" action="suggest" onClick={() => suggest(standings)}>
          {t().suggest}
        </Button>
      )}
      {isEven && <p role="status">{t().alreadyEven}</p>}
    </fieldset>
  );
}
