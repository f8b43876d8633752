import { more, t } from "../../i18n";
import { TEAM_SIZES } from "../../protocol/messages";
import { Choice } from "../../ui/fields";
import type { Editing } from "./editing";

export function Teams({ view, rules, change }: Editing) {
  const words = more().house;
  const shapes = TEAM_SIZES.map((sizes) => ({
    name: sizes.join(t().house.versus),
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
                {t().house.team(each)}
              </option>
            ))}
          </select>
        </label>
      ))}
    </section>
  );
}
