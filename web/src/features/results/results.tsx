// The scores, on the cloth: after each hand, and at the end of the match.
import type { ComponentChildren } from "preact";
import { listOf, raceMargin, t } from "../../i18n";
import type { Result, View } from "../../protocol/messages";
import { hasWon, lineOf } from "../../rules/result";
import type { AtTable } from "../../session/at-table";
import { takesFriends } from "../../session/at-table";
import { Button } from "../../ui/button";
import { DownloadButton } from "../../ui/download-button";
import { EndMatchButton } from "../../ui/end-match-button";
import { HouseRulesButton } from "../../ui/house-rules-button";
import { Icon } from "../../ui/icon";
import { Page, PageTools } from "../../ui/page";
import { PlayersButton } from "../../ui/players-button";
import { Reaction, ReactionBar } from "../../ui/reactions";
import { useRouting } from "../../ui/routing";
import { Track } from "../../ui/scores/track";
import { linesOfSides, sidesOf } from "./sides";

interface ResultsProps extends AtTable {
  result: Result;
  isCounting: boolean;
  /** Shown above the track, once the count is over. */
  finale: ComponentChildren;
  /** What a game with a named deal adds. */
  solo: ComponentChildren;
  readyBar: ComponentChildren;
  openCoach: () => void;
  openReplay: () => void;
}

export function Results(props: ResultsProps) {
  const { result, isCounting, view, reactions, invitation, television } = props;
  const [{ rules, players }, words] = [result, t().scores];
  const isFinal = view.phase === "finished" && !isCounting;
  const sides = linesOfSides(result);
  const badge = (side: number) =>
    view.seats.map(
      ({ member, ready }, seat) =>
        member !== null &&
        sides[side]?.some((line) => line.member === member) && [
          ready && <Icon key="ready" name="tick" />,
          <Reaction key="reaction" of={reactions} seat={seat} />,
        ],
    );
  return (
    <Page kind="wide on-cloth" tools={<PageTools />}>
      <div class={isFinal ? "scoring final" : "scoring"}>
        <header>
          <p class="eyebrow">
            {isFinal
              ? t().lobby.goal(rules)
              : t().table.hand(players[0]?.scores.length ?? 0) +
                (rules.hands ? ` / ${rules.hands}` : "")}
          </p>
          <h1>
            <bdi>{headline(result, view, isFinal)}</bdi>
          </h1>
        </header>
        {isFinal && props.solo}
        {isFinal && props.finale}
        <Track
          sides={sidesOf(result, view.member)}
          goal={rules.hands ? null : rules.target}
          isCounting={isCounting}
          badge={badge}
        />
        {view.phase === "scored" && !isCounting && props.solo}
        {remarks(result, view, television).map((text) => (
          <p key={text} class="small">
            {text}
          </p>
        ))}
        {television ? (
          invitation && (
            <p class="small" translate={false}>
              {words.joinAt(new URL(invitation.info.link).host, invitation.info.code)}
            </p>
          )
        ) : (
          <Tools {...props} />
        )}
      </div>
      {props.readyBar}
    </Page>
  );
}

function Tools(props: ResultsProps) {
  const { result, view, session, source, openCoach, openReplay } = props;
  const [routing, words] = [useRouting(), t().scores];
  return (
    <>
      <div class="row">
        <Button icon="plus" action="sums" onClick={() => routing.open("sums")}>
          {words.sums}
        </Button>
        {result.closest_race && (
          <Button icon="flag" action="photo-finish" onClick={() => routing.open("photo")}>
            {words.photoFinish}
          </Button>
        )}

        <Button icon="cap" action="coach" onClick={openCoach}>
          {t().titles.coach}
        </Button>
        <Button icon="play" action="replay" onClick={openReplay}>
          {t().titles.replay}
        </Button>
      </div>
      {view.seat !== null && !view.deal && (
        <ReactionBar send={(request) => session.send(request)} />
      )}
      <div class="row lesser">
        <Button
          kind="quiet"
          icon="cup"
          action="standings"
          onClick={() => routing.open("standings")}
        >
          {t().titles.standings}
        </Button>
        <PlayersButton kind="quiet" view={view} invites={takesFriends(props)} />
        <HouseRulesButton view={view} />
        <DownloadButton kind="quiet" action="record" file={() => source.recordFile(view.match)}>
          {words.record}
        </DownloadButton>
        <EndMatchButton kind="quiet" view={view} send={(request) => session.send(request)} />
      </div>
    </>
  );
}

function remarks(result: Result, view: View, television: boolean): string[] {
  const [{ rules, players, closest_race: race }, words] = [result, t().scores];
  const isTied =
    view.phase === "scored" && !rules.hands && players.some(({ pooled }) => pooled >= rules.target);
  const newcomers = view.seats.filter((each) =>
    players.every(
      ({ player, member }) => member !== each.member || (each.bot && player !== each.player),
    ),
  );
  const joining = [...newcomers, ...view.watchers.filter(({ waiting }) => waiting)];
  const nameOf = (place: number) => players[place]?.name ?? "";
  return [
    isTied && words.tie,
    joining.length > 0 && words.joining(listOf(joining.map(({ name }) => name))),
    view.level_change !== 0 &&
      words.evenMatch(view.level_change > 0, view.seats.find(({ bot }) => bot)?.level ?? 1),
    television &&
      race &&
      `${words.photoFinish}: ${words.beat(nameOf(race.winner), nameOf(race.loser), t().card(race.card), raceMargin(race.margin_ms))}`,
  ].flatMap((text) => text || []);
}

function headline(result: Result, { member }: View, isFinal: boolean): string {
  const { players, winners, caller, ended, rules } = result;
  const words = t().scores;
  if (isFinal) {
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
