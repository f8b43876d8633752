import { useSignal } from "@preact/signals";
import type { Standings } from "../../protocol/messages";
import { HANDICAP_OPTIONS } from "../../protocol/messages";
import type { Terms } from "../../rules/terms";
import { NO_HANDICAP, termsOf, withHandicap } from "../../rules/terms";
import { Button } from "../../ui/button";
import { NumberField } from "../../ui/fields";
import { handicapInWords } from "../../widgets/house-summary";
import { Swatch } from "../../widgets/swatch";
import { useAnswer } from "../../widgets/use-answer";
import type { Editing } from "./editing";
import { keysOf } from "./editing";
import * as css from "./house-rules.module.css";
import { suggestHandicaps } from "./suggestions";
import { t } from "./words";

export function Handicaps({ view, source, rules, change }: Editing) {
  const standings = useAnswer(source.standings, [source]);
  const names = view.seats.map(({ name }) => name);
  const known = typeof standings === "object" && standings?.matches.length ? standings : null;
  const isEven = useSignal(false);
  const suggest = (from: Standings) => {
    const suggested = { ...rules, handicaps: suggestHandicaps(from, names, rules) };
    isEven.value = suggested.handicaps.every((each) => each === NO_HANDICAP);
    if (!isEven.value) change(suggested);
  };
  const set = (seat: number, name: keyof Terms, value: number) => {
    const isTheTables = name !== "bonus" && value === rules[name];
    change(withHandicap(rules, seat, { [name]: isTheTables ? null : value }));
  };
  return (
    <section class={css.housePart}>
      <h3>{t().handicaps}</h3>
      {known ? (
        <Button action="suggest" onClick={() => suggest(known)}>
          {t().suggest}
        </Button>
      ) : (
        <p class="small">{t().suggestLater}</p>
      )}
      {isEven.value && (
        <p class="small" role="status">
          {t().alreadyEven}
        </p>
      )}
      {view.seats.map(({ player, name, back }, seat) => (
        <details key={player} data-handicap={seat}>
          <summary>
            <Swatch back={back} /> <bdi>{name}</bdi>{" "}
            <span class="small">{handicapInWords(rules, seat)}</span>
          </summary>
          {keysOf(HANDICAP_OPTIONS).map((option) => (
            <NumberField
              key={option}
              name={option}
              label={t().labels[option]}
              range={HANDICAP_OPTIONS[option]}
              value={termsOf(rules, seat)[option]}
              change={(value) => set(seat, option, value)}
            />
          ))}
        </details>
      ))}
    </section>
  );
}
