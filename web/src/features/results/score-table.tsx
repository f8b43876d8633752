import { signed, t } from "../../i18n";
import type { View } from "../../protocol/messages";
import { pooled, sideOf, termsOf } from "../../rules/terms";
import { Icon } from "../../ui/icon";
import type { Reactions } from "../../ui/reactions";
import { Reaction } from "../../ui/reactions";
import { Swatch } from "../../ui/swatch";

export function ScoreTable({ view, reactions }: { view: View; reactions: Reactions }) {
  const { rules, seats } = view;
  const words = t().scores;
  const [totals, hand] = [pooled(rules, view.totals), pooled(rules, view.scores.at(-1) ?? [])];
  const penalties = new Set(seats.map((_, seat) => termsOf(rules, seat).penalty));
  const sum =
    penalties.size === 1 && penalties.has(0)
      ? t().piles.centreArea
      : words.sum(penalties.size > 1 ? words.penalty : `${[...penalties][0]}`);
  const ranked = firstSeats(view).sort((a, b) => (totals[b] ?? 0) - (totals[a] ?? 0));
  return (
    <table class="sheet">
      <thead>
        <tr>
          <th scope="col">{words.player}</th>
          <th scope="col">{sum + (seats.some(({ bonus }) => bonus) ? words.bonus : "")}</th>
          <th scope="col">{words.hand}</th>
          <th scope="col">{words.total}</th>
        </tr>
      </thead>
      {ranked.map((first) => (
        <tbody key={seats[first]?.player}>
          {rules.teams.length > 0 && (
            <tr class="team" data-team={rules.teams[first]}>
              <th scope="row" colSpan={2}>
                {t().house.team(rules.teams[first] ?? 0)}
              </th>
              <td class="hand">{signed(hand[first] ?? 0)}</td>
              <td class="total">{plain(totals[first] ?? 0)}</td>
            </tr>
          )}
          {sideOf(rules, first).map((seat) => (
            <ScoreRow key={seat} view={view} reactions={reactions} seat={seat} />
          ))}
        </tbody>
      ))}
    </table>
  );
}

const plain = (points: number): string => `${points}`.replace("-", "−");

function ScoreRow({ view, reactions, seat }: { view: View; reactions: Reactions; seat: number }) {
  const each = view.seats[seat];
  if (!each) return null;
  const { name, back, bot, ready, played, nerts, bonus, work } = each;
  const { penalty } = termsOf(view.rules, seat);
  const sum = `${played}${penalty ? ` − ${penalty} × ${nerts}` : ""}${bonus ? ` + ${bonus}` : ""}`;
  const wasDealtIn = !!work?.length;
  return (
    <tr class={seat === view.seat ? "own" : ""} data-scores-of={seat}>
      <th scope="row">
        <span class="named">
          <Swatch back={back} />
          <bdi>{name}</bdi>
          {ready && !bot && <Icon name="tick" />}
          <Reaction of={reactions} seat={seat} />
        </span>
      </th>
      <td class="sum">{wasDealtIn ? sum : ""}</td>
      <td class="hand">{wasDealtIn ? signed(view.scores.at(-1)?.[seat] ?? 0) : "—"}</td>
      <td class="total">{plain(view.totals[seat] ?? 0)}</td>
    </tr>
  );
}

/** The first seat of each side. */
export const firstSeats = ({ seats, rules }: View) =>
  seats.flatMap((_, seat) => (sideOf(rules, seat)[0] === seat ? [seat] : []));
