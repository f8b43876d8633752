// The score sheet, after each hand and at the end of the match.
import { useSignal } from "@preact/signals";
import { hasWon } from "../device/bests";
import { t } from "../i18n";
import { tablePath } from "../net/api";
import type { View } from "../net/protocol";
import { pooled, sideOf, termsOf } from "../rules/terms";
import { signed } from "../table/seat-view";
import { Celebration } from "./celebration";
import { Chart } from "./chart";
import { review } from "./coach";
import { sideName } from "./house-summary";
import { JoiningCode } from "./invitation";
import { HouseRulesButton, PageTools } from "./menu";
import { opener } from "./navigation";
import { Button, Icon, Page, Swatch } from "./parts";
import { Reaction, ReactionBar } from "./reactions";
import { ReadyBar } from "./ready";
import type { AtTable } from "./seated";

export function Scores({ celebrates, ...at }: AtTable & { celebrates: boolean }) {
  const { view, session, info, television } = at;
  const words = t().scores;
  const hasCelebrated = useSignal(false);
  const winner = view.seats[view.winner ?? -1];
  const isTied =
    view.phase === "scored" &&
    !view.rules.hands &&
    Math.max(...pooled(view.rules, view.totals)) >= view.rules.target;
  const endCelebration = () => {
    hasCelebrated.value = true;
  };
  return (
    <Page kind={television ? "wide television" : "wide"} tools={<PageTools />}>
      <div class="halves">
        <section class="panel">
          <p class="eyebrow">{t().table.hand(view.scores.length)}</p>
          <h1>
            <bdi>{headline(view)}</bdi>
          </h1>
          {isTied && <p class="goal">{words.tie}</p>}
          <Sheet view={view} />
          {view.level_change !== 0 && (
            <p class="goal">
              {words.evenMatch(
                view.level_change > 0,
                view.seats.find(({ bot }) => bot)?.level ?? 1,
              )}
            </p>
          )}
          {!television && (
            <div class="row">
              <Button
                icon="cap"
                action="coach"
                onClick={() => review("coach", info.code, view, view.match)}
              >
                {t().coach.title}
              </Button>
              <HouseRulesButton view={view} />
              <Button
                icon="play"
                action="replay"
                onClick={() => review("replay", info.code, view, view.match)}
              >
                {t().replay.title}
              </Button>
            </div>
          )}
          {view.seat !== null && <ReactionBar session={session} />}
        </section>
        <section class="panel">
          <h2>{words.chart(view.rules)}</h2>
          <Chart
            label={words.chart(view.rules)}
            lines={raceLines(view)}
            goal={view.rules.hands ? null : view.rules.target}
          />
          {television ? (
            <JoiningCode info={info} caption={t().watch.scan} />
          ) : (
            <div class="row">
              <Button kind="quiet" icon="cup" action="standings" onClick={opener("standings")}>
                {t().standings.title}
              </Button>
              <Button kind="quiet" icon="people" action="players" onClick={opener("players")}>
                {words.players}
              </Button>
              <a
                class="button quiet"
                data-action="record"
                href={`${tablePath(info.code)}/record`}
                download
              >
                <Icon name="save" />
                {words.record}
              </a>
            </div>
          )}
        </section>
      </div>
      <ReadyBar {...at} />
      {winner && celebrates && !hasCelebrated.value && (
        <Celebration title={headline(view)} back={winner.back} done={endCelebration} />
      )}
    </Page>
  );
}

function headline(view: View): string {
  const { phase, seats, seat, winner, caller, ended, rules } = view;
  const words = t().scores;
  if (phase === "finished") {
    if (hasWon(view)) return rules.teams.length ? words.yourTeamWins : words.youWin;
    if (winner !== null)
      return (rules.teams.length ? words.win : words.wins)(sideName(view, winner));
    const totals = pooled(rules, view.totals);
    return captains(view).filter((n) => totals[n] === Math.max(...totals)).length > 1
      ? words.draw
      : words.over;
  }
  if (ended === "blocked") return t().table.blocked;
  const name = seats[caller ?? -1]?.name;
  return !name ? t().table.call : caller === seat ? words.youCalled : words.called(name);
}

/** The first seat of each side. */
const captains = ({ seats, rules }: View) =>
  seats.flatMap((_, seat) => (sideOf(rules, seat)[0] === seat ? [seat] : []));

function raceLines(view: View) {
  const { seats, scores, rules } = view;
  return captains(view).map((seat) => {
    let total = 0;
    const running = scores.map((hand) => {
      total += pooled(rules, hand)[seat] ?? 0;
      return total;
    });
    const name = rules.teams.length
      ? t().house.team(rules.teams[seat] ?? 0)
      : (seats[seat]?.name ?? "");
    return { name, back: seats[seat]?.back ?? 0, values: [0, ...running] };
  });
}

function Sheet({ view }: { view: View }) {
  const { rules, seats } = view;
  const words = t().scores;
  const [totals, hand] = [pooled(rules, view.totals), pooled(rules, view.scores.at(-1) ?? [])];
  const penalties = new Set(seats.map((_, seat) => termsOf(rules, seat).penalty));
  const sum = words.sum(penalties.size > 1 ? words.penalty : `${[...penalties][0]}`);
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
  const sum = `${played} − ${termsOf(view.rules, seat).penalty} × ${nerts}${bonus ? ` + ${bonus}` : ""}`;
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
