import { useSignal } from "@preact/signals";
import { settings } from "../../device/settings";
import { t } from "../../i18n";
import type { SeatView } from "../../protocol/messages";
import { HIGHEST_LEVEL } from "../../protocol/messages";
import { isHost } from "../../rules/view";
import type { AtTable } from "../../session/at-table";
import { Button, IconButton } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { Reaction } from "../../ui/reactions";
import { Swatch } from "../../ui/swatch";

export function SeatRow({
  session,
  reactions,
  view,
  each,
  seat,
}: AtTable & { each: SeatView; seat: number }) {
  const renaming = useSignal(false);
  const words = t().lobby;
  const { player, name, level } = each;
  const isMe = seat === view.seat;
  const inCharge = isHost(view) && !each.leaving;
  const tags = [
    isMe && words.you,
    seat === view.host && words.host,
    view.rules.teams.length > 0 && t().house.team(view.rules.teams[seat] ?? 0),
    each.leaving ? words.leaving : each.away && t().table.away,
    !level && !each.away && t().table.lagShort(session.lags.value[seat] ?? 0),
    level && (each.bot ? `${words.bot} · ${words.level(level).toLowerCase()}` : words.standingIn),
  ];
  const setLevel = (to: number) => () => session.send({ type: "set_level", player, level: to });
  const remove = () => {
    if (each.bot || confirm(words.confirmRemove(name))) session.send({ type: "remove", player });
  };
  const rename = (event: SubmitEvent) => {
    event.preventDefault();
    settings.name.value = `${new FormData(event.target as HTMLFormElement).get("name")}`.trim();
    session.send({ type: "rename", name: settings.name.value });
    renaming.value = false;
  };
  const startRenaming = () => {
    renaming.value = true;
  };
  return (
    <li>
      <Swatch back={each.back} />
      {renaming.value ? (
        <form class="field" onSubmit={rename}>
          <input
            type="text"
            name="name"
            required
            maxLength={24}
            defaultValue={name}
            aria-label={t().invitation.name}
            ref={selectAll}
          />
          <button type="submit" class="button">
            {words.save}
          </button>
        </form>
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
      {isMe && view.phase === "lobby" && !renaming.value && (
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
      {inCharge && !isMe && (
        <IconButton icon="close" action="remove" onClick={remove}>
          {words.remove(name)}
        </IconButton>
      )}
      {inCharge && each.away && view.phase !== "lobby" && (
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
          {view.watchers.map(({ watcher, name }) => (
            <Button
              key={watcher}
              action="give-seat"
              onClick={() => session.send({ type: "give_seat", player, watcher })}
            >
              {words.giveSeat(name)}
            </Button>
          ))}
        </div>
      )}
    </li>
  );
}

function selectAll(field: HTMLInputElement | null): void {
  field?.select();
}
