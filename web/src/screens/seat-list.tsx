// Who is at the table, with the host's controls.
import { useSignal } from "@preact/signals";
import { settings } from "../device/settings";
import { listOf, t } from "../i18n";
import { HIGHEST_LEVEL, type SeatView, type View } from "../net/protocol";
import { placesAt } from "../rules/terms";
import { Switch } from "./fields";
import { Icon } from "./icons";
import { Button, IconButton, Swatch } from "./parts";
import { Reaction } from "./reactions";
import type { AtTable } from "./seated";

const FIRST_LEVEL = 2;

export const isHost = (view: View): boolean => view.seat !== null && view.seat === view.host;

export function SeatList(at: AtTable) {
  const { session, view } = at;
  const isBetweenHands = view.phase !== "playing" && view.phase !== "paused";
  const level = view.seats.filter(({ bot }) => bot).at(-1)?.level ?? FIRST_LEVEL;
  const hasRoom = view.seats.length < placesAt(view.rules);
  return (
    <>
      <ul class="seat-list">
        {view.seats.map((each, seat) => (
          <SeatRow key={each.player} {...at} each={each} seat={seat} />
        ))}
        {hasRoom && isBetweenHands && (
          <li class="free">
            <span class="swatch" />
            <span class="who">{t().lobby.free}</span>
            {isHost(view) && (
              <Button
                icon="plus"
                action="add-bot"
                onClick={() => session.send({ type: "add_bot", level })}
              >
                {t().lobby.addBot}
              </Button>
            )}
          </li>
        )}
      </ul>
      {view.seats.some(({ bot }) => bot) &&
        (isHost(view) ? (
          <Switch
            name="even_match"
            label={t().lobby.evenMatch}
            on={view.even_match}
            change={(on) => session.send({ type: "configure", even_match: on })}
          />
        ) : (
          view.even_match && <p class="small">{t().lobby.evenMatch}</p>
        ))}
      {isHost(view) && view.seats.filter(({ bot }) => !bot).length > 1 && (
        <Switch
          name="pause_on_drop"
          label={t().lobby.pauseOnDrop}
          on={view.pause_on_drop}
          change={(on) => session.send({ type: "configure", pause_on_drop: on })}
        />
      )}
      {view.watchers.length > 0 && (
        <p class="small">{t().lobby.watching(listOf(view.watchers.map(({ name }) => name)))}</p>
      )}
    </>
  );
}

function SeatRow({ session, view, each, seat }: AtTable & { each: SeatView; seat: number }) {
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
      <Reaction seat={seat} />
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
