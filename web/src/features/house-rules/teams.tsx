import { TEAM_SIZES } from "../../protocol/messages";
import { Choice } from "../../ui/fields";
import type { Editing } from "./editing";
import * as css from "./house-rules.module.css";
import { t } from "./words";

export function Teams({ view, rules, change }: Editing) {
  const shapes = TEAM_SIZES.map((sizes) => ({
    name: sizes.join(t().versus),
    teams: Array.from({ length: sizes.length * sizes[0] }, (_, seat) => seat % sizes.length),
  })).filter(({ teams }) => teams.length >= view.seats.length);
  const names = [...new Set(rules.teams)].sort().map(t().team);
  const sorted = (teams: number[]) => `${[...teams].sort()}`;
  /** The last other member of the team goes the other way, so the sizes hold. */
  const move = (seat: number, team: number) => {
    if (team === rules.teams[seat]) return;
    const other = rules.teams.lastIndexOf(team);
    change({
      ...rules,
      teams: rules.teams.map((each, n) =>
        n === seat ? team : n === other ? (rules.teams[seat] ?? 0) : each,
      ),
    });
  };
  return (
    <section class={css.housePart}>
      <h3>{t().teams}</h3>
      <div class="choices">
        {[{ name: t().noTeams, teams: [] }, ...shapes].map(({ name, teams }) => (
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
        <div key={seat} class="switch" data-team-of={seat}>
          <bdi>{view.seats[seat]?.name ?? t().freeSeat}</bdi>
          <span class="choices">
            {names.map((name, n) => (
              <Choice key={name} name={`team-${n}`} isOn={n === team} choose={() => move(seat, n)}>
                <span class="unseen">{name}</span>
                <span aria-hidden="true">{name.at(-1)}</span>
              </Choice>
            ))}
          </span>
        </div>
      ))}
    </section>
  );
}
