// The scores, on the cloth: after each hand, and at the end of the match.
import type { ComponentChildren } from "preact";
import { listOf, raceMargin } from "../../i18n";
import type { Result, View } from "../../protocol/messages";
import { goesByPoints } from "../../rules/house";
import { hasMember, ownPartner } from "../../rules/pairs";
import { hasWon, lineOf } from "../../rules/result";
import { namesInLine } from "../../rules/view";
import type { AtTable } from "../../session/at-table";
import { takesFriends } from "../../session/at-table";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { lazy, Optional } from "../../ui/lazy";
import { LessonOffer } from "../../widgets/help-buttons";
import { MenuButton } from "../../widgets/page-tools";
import { Reaction, ReactionButton } from "../../widgets/reactions";
import { ScorePage } from "../../widgets/scores/score-page";
import { Track } from "../../widgets/scores/track";
import { linesOfSides, sidesOf } from "./sides";
import { t } from "./words";

const StockButton = lazy(() => import("../../widgets/stock/stock-button"), "StockButton", Optional);

interface ResultsProps extends AtTable {
  result: Result;
  isCounting: boolean;
  /** Shown above the track, once the count is over. */
  finale: ComponentChildren;
  /** What a game with a named deal adds. */
  solo: ComponentChildren;
  /** Lets such a game give a verdict of its own. */
  verdict: (usual: string) => ComponentChildren;
  readyBar: ComponentChildren;
  /** For a television. */
  joinCode: ComponentChildren;
}

export function Results(props: ResultsProps) {
  const { result, isCounting, view, reactions, session, television } = props;
  const { rules, players } = result;
  const isFinal = view.phase === "finished" && !isCounting;
  const sides = linesOfSides(result);
  // With two people at this screen, neither is "you".
  const own = props.second ? null : view.member;
  const badge = (side: number) =>
    view.seats.map(
      ({ member, ready }, seat) =>
        sides[side]?.some((line) => hasMember(line, member)) && [
          ready && <Icon key="ready" name="tick" />,
          <Reaction key="reaction" of={reactions} seat={seat} />,
        ],
    );
  const hand = t().handNumber(players[0]?.scores.length ?? 0);
  return (
    <ScorePage
      eyebrow={isFinal ? t().goal(rules) : hand + (rules.hands ? ` / ${rules.hands}` : "")}
      headline={props.verdict(headline(result, own, isFinal))}
      isFinal={isFinal}
      tools={<MenuButton />}
      bar={props.readyBar}
    >
      {takesFriends(props) && !television && <LessonOffer kind="solid" />}
      {isFinal && props.solo}
      {isFinal && props.finale}
      <Track sides={sidesOf(result, own)} rules={rules} isCounting={isCounting} badge={badge} />
      {view.phase === "scored" && !isCounting && props.solo}
      {remarks(result, view, television).map((text) => (
        <p key={text} class="small">
          {text}
        </p>
      ))}
      {television ? (
        props.joinCode
      ) : (
        <div class="row">
          <Button icon="book" action="review" opens="sums">
            {t().review}
          </Button>
          {ownPartner(view) && <StockButton {...props} />}
          {view.seat !== null && takesFriends(props) && (
            <ReactionButton send={(request) => session.send(request)} />
          )}
        </div>
      )}
    </ScorePage>
  );
}

function remarks(result: Result, view: View, television: boolean): string[] {
  const { rules, players, closest_race: race } = result;
  const isTied =
    view.phase === "scored" &&
    goesByPoints(rules) &&
    players.some(({ pooled }) => pooled >= rules.target);
  const newcomers = view.seats.filter((each) =>
    players.every((line) =>
      each.bot ? line.player !== each.player : !hasMember(line, each.member),
    ),
  );
  const joining = [...newcomers, ...view.watchers.filter(({ waiting }) => waiting)];
  const inLine = namesInLine(view);
  const bot = view.seats.find((each) => each.bot);
  const nameOf = (place: number) => players[place]?.name ?? "";
  return [
    isTied && t().tie,
    joining.length > 0 && t().joining(listOf(joining.map(({ name }) => name))),
    inLine.length > 0 && t().nextIn(inLine.join(", ")),
    view.level_change !== 0 &&
      t().levelChange(view.level_change > 0, bot?.level ?? 1, bot?.name ?? ""),
    television &&
      race &&
      `${t().photoFinish}: ${t().beat(nameOf(race.winner), nameOf(race.loser), t().card(race.card), raceMargin(race.margin_ms))}`,
  ].flatMap((text) => text || []);
}

function headline(result: Result, member: number | null, isFinal: boolean): string {
  const { players, winners, caller, ended, rules } = result;
  if (isFinal) {
    const areSeveral = winners.length > 1 || winners.some((place) => players[place]?.pair);
    if (hasWon(result, member))
      return rules.teams.length ? t().yourTeamWins : areSeveral ? t().youBothWin : t().youWin;
    const names = winners
      .flatMap((place) => players[place] ?? [])
      .map(({ name, left }) => (left ? `${name} (${t().left})` : name));
    if (names.length) return (areSeveral ? t().win : t().wins)(listOf(names));
    return result.over ? t().draw : t().over;
  }
  if (ended === "blocked") return t().blocked;
  const called = players[caller ?? -1];
  if (!called) return t().matchGoesOn;
  return called === lineOf(result, member) && !called.pair
    ? t().youCalled
    : t().called(called.name);
}
