// "Ready", or for a watcher the way to a seat.
import { listOf, t } from "../i18n";
import { placesAt } from "../rules/terms";
import { opener } from "./navigation";
import { Button } from "./parts";
import { isHost } from "./seat-list";
import type { AtTable } from "./seated";
import { useKey } from "./use-key";

export function ReadyBar(at: AtTable) {
  const { session, view, television } = at;
  const me = view.seats[view.seat ?? -1];
  const setReady = (ready: boolean) => () => session.send({ type: "ready", ready });
  useKey("r", me ? setReady(true) : null);
  useKey("p", me && view.phase === "paused" ? setReady(true) : null);
  const awaited = view.seats
    .filter((each) => each.connected && !each.ready)
    .map(({ name }) => name);
  const absent = view.seats
    .filter((each) => each.away && !each.level && !each.leaving)
    .map(({ name }) => name);
  const status =
    view.seats.length < 2
      ? t().ready.needTwo
      : view.seats.length < view.rules.teams.length
        ? t().house.needs(view.rules.teams.length)
        : awaited.length
          ? t().ready.waitingFor(listOf(awaited))
          : "";
  return (
    <div class="ready-bar">
      {(!me || me.ready || view.seats.length < view.rules.teams.length) && <p>{status}</p>}
      {me && !me.ready && (
        <Button
          kind="primary large ready"
          action="ready"
          disabled={!session.online.value}
          onClick={setReady(true)}
        >
          {view.phase === "finished" ? t().ready.again : t().ready.ready}
        </Button>
      )}
      {me?.ready && (
        <div class="row">
          <Button action="not-yet" onClick={setReady(false)}>
            {t().ready.notYet}
          </Button>
          {view.may_go_on && (
            <Button kind="solid" action="go-on" onClick={() => session.send({ type: "go_on" })}>
              {t().ready.goOn}
            </Button>
          )}
        </div>
      )}
      {me && view.seats.length < 2 && view.phase !== "lobby" && (
        <Button icon="people" onClick={opener("players")}>
          {t().scores.players}
        </Button>
      )}
      {!me && !television && <SeatOffers {...at} />}
      {isHost(view) && absent.length > 0 && view.phase !== "lobby" && (
        <Button kind="quiet absentees" icon="people" action="absent" onClick={opener("players")}>
          {t().table.manage(listOf(absent))}
        </Button>
      )}
    </div>
  );
}

export function SeatOffers({ session, view }: AtTable) {
  if (view.watchers.find(({ watcher }) => watcher === view.watcher)?.waiting)
    return <p>{t().watch.next}</p>;
  const hasFreeSeat = view.seats.filter(({ leaving }) => !leaving).length < placesAt(view.rules);
  const bots = view.seats.filter(({ bot, leaving }) => bot && !leaving);
  if (!hasFreeSeat && !bots.length)
    return <p>{`${t().watch.watching} ${t().errors.table_full}`}</p>;
  return (
    <div class="row">
      {hasFreeSeat && (
        <Button kind="primary" action="sit" onClick={() => session.send({ type: "sit" })}>
          {t().watch.sit}
        </Button>
      )}
      {bots.map(({ player, name }) => (
        <Button
          key={player}
          action="sit-for-bot"
          onClick={() => session.send({ type: "sit", player })}
        >
          {t().watch.sitFor(name)}
        </Button>
      ))}
      {view.seats.some(({ away }) => away) && <p class="small">{t().watch.lostSeat}</p>}
    </div>
  );
}
