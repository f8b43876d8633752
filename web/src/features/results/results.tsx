// The scores, on the cloth: after each hand, and at the end of the match.
import type { ComponentChildren } from "preact";
import { listOf, raceMargin } from "../../i18n";
import type { Result, View } from "../../protocol/messages";
import { hasWon, lineOf } from "../../rules/result";
import type { AtTable } from "../../session/at-table";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { LessonOffer } from "../../widgets/help-buttons";
import { MenuButton } from "../../widgets/page-tools";
import { Reaction, ReactionButton } from "../../widgets/reactions";
import { ScorePage } from "../../widgets/scores/score-page";
import { Track } from "../../widgets/scores/track";
import { linesOfSides, sidesOf } from "./sides";
import { t } from "./words";

interface ResultsProps extends AtTable {
  result: Result;
  isCounting: boolean;
  /** Shown above the track, once the count is over. */
  finale: ComponentChildren;
  /** What a game with a named deal adds. */
  solo: ComponentChildren;
  readyBar: ComponentChildren;
  /** For a television. */
  joinCode: ComponentChildren;
}

export function Results(props: ResultsProps) {
  const { result, isCounting, view, reactions, session, television } = props;
  const { rules, players } = result;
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
  const hand = t().handNumber(players[0]?.scores.length ?? 0);
  return (
    <ScorePage
      eyebrow={isFinal ? t().goal(rules) : hand + (rules.hands ? ` / ${rules.hands}` : "")}
      headline={headline(result, view, isFinal)}
      isFinal={isFinal}
      tools={<MenuButton />}
      bar={props.readyBar}
    >
      {!television && !view.deal && <LessonOffer kind="solid" />}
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
        props.joinCode
      ) : (
        <div class="row">
          <Button icon="book" action="review" opens="sums">
            {t().review}
          </Button>
          {view.seat !== null && !view.deal && (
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
    view.phase === "scored" && !rules.hands && players.some(({ pooled }) => pooled >= rules.target);
  const newcomers = view.seats.filter((each) =>
    players.every(
      ({ player, member }) => member !== each.member || (each.bot && player !== each.player),
    ),
  );
  const joining = [...newcomers, ...view.watchers.filter(({ waiting }) => waiting)];
  const nameOf = (place: number) => players[place]?.name ?? "";
  return [
    isTied && t().tie,
    joining.length > 0 && t().joining(listOf(joining.map(({ name }) => name))),
    view.level_change !== 0 &&
      t().levelChange(view.level_change > 0, view.seats.find(({ bot }) => bot)?.level ?? 1),
    television &&
      race &&
      `${t().photoFinish}: ${t().beat(nameOf(race.winner), nameOf(race.loser), t().card(race.card), raceMargin(race.margin_ms))}`,
  ].flatMap((text) => text || []);
}

function headline(result: Result, { member }: View, isFinal: boolean): string {
  const { players, winners, caller, ended, rules } = result;
  if (isFinal) {
    if (hasWon(result, member)) return rules.teams.length ? t().yourTeamWins : t().youWin;
    const names = winners
      .flatMap((place) => players[place] ?? [])
      .map(({ name, left }) => (left ? `${name} (${t().left})` : name));
    if (names.length) return (rules.teams.length ? t().win : t().wins)(listOf(names));
    return result.over ? t().draw : t().over;
  }
  if (ended === "blocked") return t().blocked;
  const called = players[caller ?? -1];
  if (!called) return t().matchGoesOn;
  return called === lineOf(result, member) ? t().youCalled : t().called(called.name);
}
