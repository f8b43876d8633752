import { useSignal } from "@preact/signals";
import { settings } from "../../device/settings";
import { t } from "../../i18n";
import type { SeatView } from "../../protocol/messages";
import { HIGHEST_LEVEL } from "../../protocol/messages";
import { isBetweenMatches } from "../../rules/view";
import type { AtTable } from "../../session/at-table";
import { Button, IconButton } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { NameEditor } from "../../ui/name-editor";
import { useQuestion } from "../../ui/question";
import { Reaction } from "../../ui/reactions";
import { Swatch } from "../../ui/swatch";
import { mayRemove, removalQuestion } from "./removal";

export function SeatRow({
  session,
  reactions,
  view,
  each,
  seat,
  invitation,
}: AtTable & { each: SeatView; seat: number }) {
  const renaming = useSignal(false);
  const words = t().lobby;
  const { player, name, level } = each;
  const isMe = seat === view.seat;
  const inCharge = view.is_host && !each.leaving;
  const isAway = each.away && !isMe;
  const [ask, question] = useQuestion();
  const owner = view.members.find(({ member }) => member === each.owner);
  const tags = [
    isMe && words.you,
    seat === view.host && words.host,
    owner && words.inPlaceOf(owner.name),
    view.rules.teams.length > 0 && t().house.team(view.rules.teams[seat] ?? 0),
    each.leaving ? words.leaving : isAway && t().table.away,
    invitation && !level && !isAway && t().table.lagShort(session.lags.value[seat] ?? 0),
    level && (each.bot ? `${words.bot} · ${words.level(level).toLowerCase()}` : words.standingIn),
  ];
  const setLevel = (to: number) => () => session.send({ type: "set_level", player, level: to });
  const act = () => session.send({ type: "remove", player });
  const remove = () => (each.bot ? act() : ask(removalQuestion(name, act)));
  const rename = (to?: string) => {
    renaming.value = false;
    if (!to) return;
    settings.name.value = to;
    session.send({ type: "rename", name: to, unique: true });
  };
  const startRenaming = () => {
    renaming.value = true;
  };
  return (
    <li>
      <Swatch back={each.back} />
      {renaming.value ? (
        <NameEditor label={t().invitation.name} name={name} done={rename} />
      ) : (
        <span class="who">
          <bdi>{name}</bdi>
          <small>{tags.filter(Boolean).join(" · ")}</small>
        </span>
      )}
      <Reaction of={reactions} seat={seat} />
      {!each.bot && each.ready && (
        <span class="is-ready">
          <Icon name="tick" /> {t().ready.isReady}
        </span>
      )}
      {isMe && isBetweenMatches(view) && !renaming.value && (
        <IconButton icon="pencil" action="rename" onClick={startRenaming}>
          {words.rename}
        </IconButton>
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
        <IconButton icon="close" action="remove" onClick={remove}>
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
            .filter(
              ({ member }) =>
                member === null ||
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
