// "Ready", or for a watcher the way to a seat.
import { listOf, t } from "../../i18n";
import { isHost } from "../../rules/view";
import type { AtTable } from "../../session/at-table";
import { Button } from "../../ui/button";
import { useRouting } from "../../ui/routing";
import { useKey } from "../../ui/use-key";
import { SeatOffers } from "./seat-offers";

export function ReadyBar(at: AtTable) {
  const routing = useRouting();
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
        <Button icon="people" onClick={() => routing.open("players")}>
          {t().scores.players}
        </Button>
      )}
      {!me && !television && <SeatOffers {...at} />}
      {isHost(view) && absent.length > 0 && view.phase !== "lobby" && (
        <Button
          kind="quiet absentees"
          icon="people"
          action="absent"
          onClick={() => routing.open("players")}
        >
          {t().table.manage(listOf(absent))}
        </Button>
      )}
    </div>
  );
}
