// The score sheet, after each hand and at the end of the match.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import type { View } from "../../protocol/messages";
import { pooled } from "../../rules/terms";
import { hasWon } from "../../rules/view";
import type { AtTable } from "../../session/at-table";
import { Button } from "../../ui/button";
import { Chart } from "../../ui/chart";
import { HouseRulesButton } from "../../ui/house-rules-button";
import { sideName } from "../../ui/house-summary";
import { Icon } from "../../ui/icon";
import { JoiningCode } from "../../ui/joining-code";
import { Page, PageTools } from "../../ui/page";
import { ReactionBar } from "../../ui/reactions";
import { useRouting } from "../../ui/routing";
import { Celebration } from "./celebration";
import { firstSeats, ScoreTable } from "./score-table";

interface ResultsProps extends AtTable {
  celebrates: boolean;
  readyBar: ComponentChildren;
  openCoach: () => void;
  openReplay: () => void;
}

export function Results({ celebrates, readyBar, openCoach, openReplay, ...at }: ResultsProps) {
  const routing = useRouting();
  const { view, session, source, reactions, info, television } = at;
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
          <ScoreTable view={view} reactions={reactions} />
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
              <Button icon="cap" action="coach" onClick={openCoach}>
                {t().coach.title}
              </Button>
              <Button icon="play" action="replay" onClick={openReplay}>
                {t().replay.title}
              </Button>
              <HouseRulesButton view={view} />
            </div>
          )}
          {view.seat !== null && <ReactionBar send={(request) => session.send(request)} />}
        </section>
        <section class="panel">
          <h2>{words.chart(view.rules)}</h2>
          <Chart
            label={words.chart(view.rules)}
            lines={raceLines(view)}
            goal={view.rules.hands ? null : view.rules.target}
          />
          {television ? (
            <JoiningCode info={info} qr={source.urls.qr} caption={t().watch.scan} />
          ) : (
            <div class="row">
              <Button
                kind="quiet"
                icon="cup"
                action="standings"
                onClick={() => routing.open("standings")}
              >
                {t().standings.title}
              </Button>
              <Button
                kind="quiet"
                icon="people"
                action="players"
                onClick={() => routing.open("players")}
              >
                {words.players}
              </Button>
              <a class="button quiet" data-action="record" href={source.urls.record} download>
                <Icon name="save" />
                {words.record}
              </a>
            </div>
          )}
        </section>
      </div>
      {readyBar}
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
    return firstSeats(view).filter((n) => totals[n] === Math.max(...totals)).length > 1
      ? words.draw
      : words.over;
  }
  if (ended === "blocked") return t().table.blocked;
  const name = seats[caller ?? -1]?.name;
  return !name ? t().table.call : caller === seat ? words.youCalled : words.called(name);
}

function raceLines(view: View) {
  const { seats, scores, rules } = view;
  return firstSeats(view).map((seat) => {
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
