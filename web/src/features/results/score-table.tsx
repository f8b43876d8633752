import { signed, t } from "../../i18n";
import type { Result, View } from "../../protocol/messages";
import { firstOfEachSide, lineOf, sum, totalsOf } from "../../rules/result";
import { pooled, sideOf, termsOf } from "../../rules/terms";
import { Icon } from "../../ui/icon";
import type { Reactions } from "../../ui/reactions";
import { Reaction } from "../../ui/reactions";
import { Swatch } from "../../ui/swatch";

interface ScoreProps {
  result: Result;
  /** Only for who is looking, who is ready and who reacts. No figure comes from it. */
  view: View;
  reactions: Reactions;
}

export function ScoreTable(props: ScoreProps) {
  const { rules, players } = props.result;
  const words = t().scores;
  const totals = pooled(rules, totalsOf(props.result));
  const hand = pooled(
    rules,
    players.map(({ scores }) => scores.at(-1) ?? 0),
  );
  const penalties = new Set(players.map((_, place) => termsOf(rules, place).penalty));
  const heading =
    penalties.size === 1 && penalties.has(0)
      ? t().piles.centreArea
      : words.sum(penalties.size > 1 ? words.penalty : `${[...penalties][0]}`);
  const ranked = firstOfEachSide(props.result).sort((a, b) => (totals[b] ?? 0) - (totals[a] ?? 0));
  return (
    <table class="sheet">
      <thead>
        <tr>
          <th scope="col">{words.player}</th>
          <th scope="col">{heading + (players.some(({ bonus }) => bonus) ? words.bonus : "")}</th>
          <th scope="col">{words.hand}</th>
          <th scope="col">{words.total}</th>
        </tr>
      </thead>
      {ranked.map((first) => (
        <tbody key={first}>
          {rules.teams.length > 0 && (
            <tr class="team" data-team={rules.teams[first]}>
              <th scope="row" colSpan={2}>
                {t().house.team(rules.teams[first] ?? 0)}
              </th>
              <td class="hand">{signed(hand[first] ?? 0)}</td>
              <td class="total">{plain(totals[first] ?? 0)}</td>
            </tr>
          )}
          {sideOf(rules, first).map((place) => (
            <ScoreRow key={place} {...props} place={place} />
          ))}
        </tbody>
      ))}
    </table>
  );
}

const plain = (points: number): string => `${points}`.replace("-", "−");

function ScoreRow({ result, view, reactions, place }: ScoreProps & { place: number }) {
  const line = result.players[place];
  if (!line) return null;
  const { name, back, member, left, played, nerts, bonus, scores } = line;
  const { penalty } = termsOf(result.rules, place);
  const working = `${played}${penalty ? ` − ${penalty} × ${nerts}` : ""}${bonus ? ` + ${bonus}` : ""}`;
  const seat = member === null ? -1 : view.seats.findIndex((each) => each.member === member);
  return (
    <tr class={line === lineOf(result, view.member) ? "own" : ""} data-scores-of={place}>
      <th scope="row">
        <span class="named">
          <Swatch back={back} />
          <bdi>{name}</bdi>
          {view.seats[seat]?.ready && <Icon name="tick" />}
          <Reaction of={reactions} seat={seat} />
        </span>
        {left && <small class="has-left">{t().scores.left}</small>}
      </th>
      <td class="sum">{played === null ? "" : working}</td>
      <td class="hand">{signed(scores.at(-1) ?? 0)}</td>
      <td class="total">{plain(sum(scores))}</td>
    </tr>
  );
}
