import { useSignal } from "@preact/signals";
import { more } from "../../i18n";
import type { Standings } from "../../protocol/messages";
import { HANDICAP_OPTIONS } from "../../protocol/messages";
import type { Terms } from "../../rules/terms";
import { NO_HANDICAP, termsOf, withHandicap } from "../../rules/terms";
import { useStandings } from "../../session/use-standings";
import { Button } from "../../ui/button";
import { NumberField } from "../../ui/fields";
import { handicapInWords } from "../../ui/house-summary";
import { Swatch } from "../../ui/swatch";
import type { Editing } from "./editing";
import { keysOf } from "./editing";
import { suggestHandicaps } from "./suggestions";

export function Handicaps({ view, source, rules, change }: Editing) {
  const words = more().house;
  const standings = useStandings(source);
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
    <section class="house-part">
      <h3>{words.handicaps}</h3>
      {known ? (
        <Button action="suggest" onClick={() => suggest(known)}>
          {words.suggest}
        </Button>
      ) : (
        <p class="small">{words.suggestLater}</p>
      )}
      {isEven.value && (
        <p class="small" role="status">
          {words.alreadyEven}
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
              label={words.labels[option]}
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
