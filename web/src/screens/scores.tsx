// The score sheet, after each hand and at the end of the match.
import { useSignal } from "@preact/signals";
import { hasWon } from "../device/bests";
import { t } from "../i18n";
import { tablePath } from "../net/api";
import type { View } from "../net/protocol";
import { pooled } from "../rules/terms";
import { Celebration } from "./celebration";
import { Chart } from "./chart";
import { review } from "./coach";
import { sideName } from "./house-summary";
import { Icon } from "./icons";
import { JoiningCode } from "./invitation";
import { HouseRulesButton, PageTools } from "./menu";
import { opener } from "./navigation";
import { Button, Page } from "./parts";
import { ReactionBar } from "./reactions";
import { ReadyBar } from "./ready";
import type { AtTable } from "./seated";
import { captains, Sheet } from "./sheet";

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
    <Page kind="wide" tools={<PageTools />}>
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
              <Button
                icon="play"
                action="replay"
                onClick={() => review("replay", info.code, view, view.match)}
              >
                {t().replay.title}
              </Button>
              <HouseRulesButton view={view} />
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
