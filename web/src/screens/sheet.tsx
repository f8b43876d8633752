import { t } from "../i18n";
import type { View } from "../net/protocol";
import { pooled, sideOf, termsOf } from "../rules/terms";
import { signed } from "../table/seat-view";
import { Icon } from "./icons";
import { Swatch } from "./parts";
import { Reaction } from "./reactions";

export function Sheet({ view }: { view: View }) {
  const { rules, seats } = view;
  const words = t().scores;
  const [totals, hand] = [pooled(rules, view.totals), pooled(rules, view.scores.at(-1) ?? [])];
  const penalties = new Set(seats.map((_, seat) => termsOf(rules, seat).penalty));
  const sum =
    penalties.size === 1 && penalties.has(0)
      ? t().piles.centreArea
      : words.sum(penalties.size > 1 ? words.penalty : `${[...penalties][0]}`);
  const ranked = captains(view).sort((a, b) => (totals[b] ?? 0) - (totals[a] ?? 0));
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
      {ranked.map((captain) => (
        <tbody key={seats[captain]?.player}>
          {rules.teams.length > 0 && (
            <tr class="team" data-team={rules.teams[captain]}>
              <th scope="row" colSpan={2}>
                {t().house.team(rules.teams[captain] ?? 0)}
              </th>
              <td class="hand">{signed(hand[captain] ?? 0)}</td>
              <td class="total">{plain(totals[captain] ?? 0)}</td>
            </tr>
          )}
          {sideOf(rules, captain).map((seat) => (
            <SheetRow key={seat} view={view} seat={seat} />
          ))}
        </tbody>
      ))}
    </table>
  );
}

const plain = (points: number): string => `${points}`.replace("-", "−");

function SheetRow({ view, seat }: { view: View; seat: number }) {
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
          <Reaction seat={seat} />
        </span>
      </th>
      <td class="sum">{wasDealtIn ? sum : ""}</td>
      <td class="hand">{wasDealtIn ? signed(view.scores.at(-1)?.[seat] ?? 0) : "—"}</td>
      <td class="total">{plain(view.totals[seat] ?? 0)}</td>
    </tr>
  );
}

/** The first seat of each side. */
export const captains = ({ seats, rules }: View) =>
  seats.flatMap((_, seat) => (sideOf(rules, seat)[0] === seat ? [seat] : []));
