import { t } from "../../i18n";
import type { SeatView } from "../../protocol/messages";
import { HIGHEST_LEVEL } from "../../protocol/messages";
import { isBetweenMatches, isGuest, isPoor } from "../../rules/view";
import type { AtTable } from "../../session/at-table";
import { Button, IconButton } from "../../ui/button";
import { Emblem } from "../../ui/emblem";
import { Icon } from "../../ui/icon";
import { useQuestion } from "../../ui/question";
import { Reaction } from "../../ui/reactions";
import { mayRemove, removalQuestion } from "./removal";

export function tagsOf({ session, view }: AtTable, each: SeatView, seat: number) {
  const [words, lag] = [t().lobby, session.lags.value[seat] ?? 0];
  const owner = view.members.find(({ member }) => member === each.owner);
  const isAway = each.away && seat !== view.seat;
  return [
    seat === view.seat && words.you,
    seat === view.host && words.host,
    isGuest(view, each.member) && words.guest,
    owner && words.inPlaceOf(owner.name),
    view.rules.teams.length > 0 && t().house.team(view.rules.teams[seat] ?? 0),
    each.comfort && t().comfort.names[each.comfort].toLowerCase(),
    each.leaving ? words.leaving : isAway && t().table.away,
    !each.level && !isAway && isPoor(lag) && t().table.lagShort(lag),
    each.level &&
      (each.bot ? `${words.bot} · ${words.level(each.level).toLowerCase()}` : words.standingIn),
  ];
}

export function SeatRow({ each, seat, ...at }: AtTable & { each: SeatView; seat: number }) {
  const { session, reactions, view } = at;
  const words = t().lobby;
  const { player, name, level } = each;
  const inCharge = view.is_host && !each.leaving;
  const isAway = each.away && seat !== view.seat;
  const [ask, question] = useQuestion();
  const setLevel = (to: number) => () => session.send({ type: "set_level", player, level: to });
  const act = () => session.send({ type: "remove", player });
  const remove = () => (each.bot ? act() : ask(removalQuestion(name, act)));
  return (
    <li>
      <Emblem name={each.emblem} back={each.back} />
      <span class="who">
        <bdi>{name}</bdi>
        <small>{tagsOf(at, each, seat).filter(Boolean).join(" · ")}</small>
      </span>
      <Reaction of={reactions} seat={seat} />
      {!each.bot && each.ready && (
        <span class="is-ready">
          <Icon name="tick" /> {t().ready.isReady}
        </span>
      )}
      {inCharge && level && (
        <span class="stepper">
          <IconButton
            icon="minus"
            action="slower"
            disabled={level === 1}
            onClick={setLevel(level - 1)}
          >
            {words.slower(name)}
          </IconButton>
          <b>{level}</b>
          <IconButton
            icon="plus"
            action="faster"
            disabled={level === HIGHEST_LEVEL}
            onClick={setLevel(level + 1)}
          >
            {words.faster(name)}
          </IconButton>
        </span>
      )}
      {inCharge && mayRemove(view, each.member) && (
        <IconButton icon="bin" action="remove" onClick={remove}>
          {words.remove(name)}
        </IconButton>
      )}
      {inCharge && isAway && !isBetweenMatches(view) && (
        <div class="row remedies">
          {!level && (
            <Button
              icon="bot"
              action="stand-in"
              onClick={() => session.send({ type: "stand_in", player })}
            >
              {words.standIn}
            </Button>
          )}
          {view.watchers
            .filter(({ member }) =>
              view.seats.every((s) => s.owner !== member && s.member !== member),
            )
            .map(({ watcher, name }) => (
              <Button
                key={watcher}
                action="give-seat"
                onClick={() => session.send({ type: "give_seat", player, watcher })}
              >
                {words.giveSeat(name)}
              </Button>
            ))}
          <Button action="sit-out" onClick={() => session.send({ type: "sit_out", player })}>
            {words.sitOut(name)}
          </Button>
        </div>
      )}
      {question}
    </li>
  );
}
