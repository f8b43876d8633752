// The score sheet, after each hand and at the end of the match.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { listOf, t } from "../../i18n";
import type { Result, View } from "../../protocol/messages";
import { firstOfEachSide, hasWon, lineOf, sum, totalsOf } from "../../rules/result";
import { pooled, sideOf } from "../../rules/terms";
import type { AtTable } from "../../session/at-table";
import { Button } from "../../ui/button";
import { Chart } from "../../ui/chart";
import { DownloadButton } from "../../ui/download-button";
import { EndMatchButton } from "../../ui/end-match-button";
import { HouseRulesButton } from "../../ui/house-rules-button";
import { JoiningCode } from "../../ui/joining-code";
import { Page, PageTools } from "../../ui/page";
import { ReactionBar } from "../../ui/reactions";
import { useRouting } from "../../ui/routing";
import { Celebration } from "./celebration";
import { ScoreTable } from "./score-table";

interface ResultsProps extends AtTable {
  result: Result;
  celebrates: boolean;
  /** Shown above the scores. */
  offer: ComponentChildren;
  readyBar: ComponentChildren;
  openCoach: () => void;
  openReplay: () => void;
}

export function Results({
  result,
  offer,
  celebrates,
  readyBar,
  openCoach,
  openReplay,
  ...at
}: ResultsProps) {
  const routing = useRouting();
  const { view, session, source, reactions, invitation, television } = at;
  const words = t().scores;
  const hasCelebrated = useSignal(false);
  const { rules, players } = result;
  const winner = players[result.winners[0] ?? -1];
  const isTied =
    view.phase === "scored" &&
    !rules.hands &&
    Math.max(...pooled(rules, totalsOf(result))) >= rules.target;
  const newcomers = view.seats.filter((each) =>
    players.every(
      ({ player, member }) => member !== each.member || (each.bot && player !== each.player),
    ),
  );
  const endCelebration = () => {
    hasCelebrated.value = true;
  };
  return (
    <Page kind="wide" tools={<PageTools />}>
      <div class="halves">
        <section class="panel">
          {offer}
          <p class="eyebrow">{t().table.hand(players[0]?.scores.length ?? 0)}</p>
          <h1>
            <bdi>{headline(result, view)}</bdi>
          </h1>
          {isTied && <p class="goal">{words.tie}</p>}
          <ScoreTable result={result} view={view} reactions={reactions} />
          {newcomers.length > 0 && (
            <p class="small">{words.joining(listOf(newcomers.map(({ name }) => name)))}</p>
          )}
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
              {result.ended && (
                <>
                  <Button icon="cap" action="coach" onClick={openCoach}>
                    {t().coach.title}
                  </Button>
                  <Button icon="play" action="replay" onClick={openReplay}>
                    {t().replay.title}
                  </Button>
                </>
              )}
              <HouseRulesButton view={view} />
              <EndMatchButton kind="quiet" view={view} send={(request) => session.send(request)} />
            </div>
          )}
          {view.seat !== null && <ReactionBar send={(request) => session.send(request)} />}
        </section>
        <section class="panel">
          <h2>{words.chart(rules)}</h2>
          <Chart
            label={words.chart(rules)}
            lines={raceLines(result)}
            goal={rules.hands ? null : rules.target}
          />
          {television && invitation ? (
            <JoiningCode
              info={invitation.info}
              qr={invitation.access.qr}
              caption={t().watch.scan}
            />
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
                {invitation ? words.players : t().offline.players}
              </Button>
              <DownloadButton
                kind="quiet"
                action="record"
                file={() => source.recordFile(view.match)}
              >
                {words.record}
              </DownloadButton>
            </div>
          )}
        </section>
      </div>
      {readyBar}
      {winner && celebrates && !hasCelebrated.value && (
        <Celebration title={headline(result, view)} back={winner.back} done={endCelebration} />
      )}
    </Page>
  );
}

function headline(result: Result, { phase, member }: View): string {
  const { players, winners, caller, ended, rules } = result;
  const words = t().scores;
  if (phase === "finished") {
    if (hasWon(result, member)) return rules.teams.length ? words.yourTeamWins : words.youWin;
    const names = winners
      .flatMap((place) => players[place] ?? [])
      .map(({ name, left }) => (left ? `${name} (${words.left})` : name));
    if (names.length) return (rules.teams.length ? words.win : words.wins)(listOf(names));
    return result.over ? words.draw : words.over;
  }
  if (ended === "blocked") return t().table.blocked;
  const called = players[caller ?? -1];
  if (!called) return t().match.goesOn;
  return called === lineOf(result, member) ? words.youCalled : words.called(called.name);
}

function raceLines(result: Result) {
  const { players, rules } = result;
  return firstOfEachSide(result).map((first) => {
    const side = sideOf(rules, first).flatMap((place) => players[place] ?? []);
    const hands = side[0]?.scores.length ?? 0;
    const values = Array.from({ length: hands + 1 }, (_, n) =>
      sum(side.flatMap(({ scores }) => scores.slice(0, n))),
    );
    const name = rules.teams.length
      ? t().house.team(rules.teams[first] ?? 0)
      : (side[0]?.name ?? "");
    return { name, back: side[0]?.back ?? 0, values };
  });
}
