// The host's panel. Its controls come from the server's own list of options.
import { useSignal } from "@preact/signals";
import { settings } from "../device/settings";
import { t } from "../i18n";
import {
  HANDICAP_OPTIONS,
  HANDS_WITH_HANDICAPS,
  RULE_OPTIONS,
  type Rules,
  STANDARD_RULES,
  type Standings,
  TEAM_SIZES,
} from "../net/protocol";
import { differences, hasHandicaps, PRESETS, suggestHandicaps } from "../rules/house";
import { NO_HANDICAP, type Terms, termsOf, withHandicap } from "../rules/terms";
import { Choice, NumberField, Switch } from "./fields";
import { handicapInWords } from "./house-summary";
import { opener } from "./navigation";
import { Button, Dialog, Swatch } from "./parts";
import type { AtTable } from "./seated";
import { useStandings } from "./standings";

interface Editing extends AtTable {
  rules: Rules;
  change: (rules: Rules) => void;
}

const keysOf = <T extends object>(object: T) => Object.keys(object) as (keyof T & string)[];

export function HouseRules(at: AtTable) {
  const draft = useSignal(at.view.rules);
  const words = t().house;
  const change = (wanted: Rules) => {
    const [had, has] = [hasHandicaps(draft.value), hasHandicaps(wanted)];
    const rules = { ...wanted };
    if (has && !had) rules.hands ??= HANDS_WITH_HANDICAPS;
    if (had && !has && rules.hands === HANDS_WITH_HANDICAPS) rules.hands = null;
    draft.value = rules;
    // Seats are not remembered, so neither is the length that their handicaps brought.
    const isForSeats = has && !rules.winner_takes_more && rules.hands === HANDS_WITH_HANDICAPS;
    settings.houseRules.value = differences(isForSeats ? { ...rules, hands: null } : rules);
    at.session.send({ type: "configure", rules: { ...rules } });
  };
  const rules = draft.value;
  const editing = { ...at, rules, change };
  return (
    <Dialog title={words.title}>
      <div class="choices">
        {keysOf(PRESETS).map((name) => (
          <Choice
            key={name}
            name={name}
            isOn={
              JSON.stringify(differences(rules)) ===
              JSON.stringify(differences({ ...STANDARD_RULES, ...PRESETS[name] }))
            }
            choose={() =>
              change({
                ...STANDARD_RULES,
                ...PRESETS[name],
                teams: rules.teams,
                handicaps: rules.handicaps,
                hands: hasHandicaps({ ...rules, winner_takes_more: false }) ? rules.hands : null,
              })
            }
          >
            {words.presets[name]}
          </Choice>
        ))}
      </div>
      <Switch
        name="fixed_hands"
        label={words.fixedHands}
        on={rules.hands !== null}
        change={(on) => change({ ...rules, hands: on ? HANDS_WITH_HANDICAPS : null })}
      />
      {keysOf(RULE_OPTIONS).map((name) => {
        const [range, value, label] = [RULE_OPTIONS[name], rules[name], words.labels[name]];
        const set = (to: number | boolean) => change({ ...rules, [name]: to });
        if (value === null || (name === "target" && rules.hands !== null)) return null;
        if (!range)
          return <Switch key={name} name={name} label={label} on={!!value} change={set} />;
        return (
          <NumberField
            key={name}
            name={name}
            label={label}
            range={range}
            step={name === "target" ? 10 : 1}
            value={Number(value)}
            change={set}
          />
        );
      })}
      <Teams {...editing} />
      <Handicaps {...editing} />
      <div class="stack">
        <Button kind="primary" action="done" onClick={opener(null)}>
          {words.done}
        </Button>
      </div>
    </Dialog>
  );
}

function Teams({ view, rules, change }: Editing) {
  const words = t().house;
  const shapes = TEAM_SIZES.map((sizes) => ({
    name: sizes.join(words.versus),
    teams: Array.from({ length: sizes.length * sizes[0] }, (_, seat) => seat % sizes.length),
  })).filter(({ teams }) => teams.length >= view.seats.length);
  const sorted = (teams: number[]) => `${[...teams].sort()}`;
  /** The last other member of the team goes the other way, so the sizes hold. */
  const move = (seat: number, team: number) => {
    const other = rules.teams.lastIndexOf(team);
    change({
      ...rules,
      teams: rules.teams.map((each, n) =>
        n === seat ? team : n === other ? (rules.teams[seat] ?? 0) : each,
      ),
    });
  };
  return (
    <section class="house-part">
      <h3>{words.teams}</h3>
      <div class="choices">
        {[{ name: words.noTeams, teams: [] }, ...shapes].map(({ name, teams }) => (
          <Choice
            key={name}
            name={`teams-${teams.join("")}`}
            isOn={sorted(teams) === sorted(rules.teams)}
            choose={() =>
              change({ ...rules, teams, handicaps: rules.handicaps.slice(0, view.seats.length) })
            }
          >
            {name}
          </Choice>
        ))}
      </div>
      {rules.teams.map((team, seat) => (
        <label key={seat} class="switch">
          <bdi>{view.seats[seat]?.name ?? t().lobby.free}</bdi>
          <select value={team} onChange={(event) => move(seat, Number(event.currentTarget.value))}>
            {[...new Set(rules.teams)].sort().map((each) => (
              <option key={each} value={each}>
                {words.team(each)}
              </option>
            ))}
          </select>
        </label>
      ))}
    </section>
  );
}

function Handicaps({ view, info, rules, change }: Editing) {
  const words = t().house;
  const standings = useStandings(info.code).value;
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
