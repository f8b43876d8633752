// "Ready", or for a watcher the way to a seat.
import { listOf, t } from "../../i18n";
import type { SeatView, View } from "../../protocol/messages";
import { absentees, isBetweenMatches, isGuest } from "../../rules/view";
import type { AtTable } from "../../session/at-table";
import { Button } from "../../ui/button";
import { useRouting } from "../../ui/routing";
import { useKey } from "../../ui/use-key";
import { GuestsWait } from "./guests-wait";
import { SeatOffers } from "./seat-offers";

const namesOf = (seats: SeatView[]): string => listOf(seats.map(({ name }) => name));

export function ReadyBar({ newDeal, ...at }: AtTable & { newDeal?: () => void }) {
  const routing = useRouting();
  const { session, view, television } = at;
  const words = t().ready;
  const me = view.seats[view.seat ?? -1];
  const setReady = (ready: boolean) => () => session.send({ type: "ready", ready });
  useKey("ready", me && !me.ready ? setReady(true) : null);
  useKey("pause", me && view.phase === "paused" ? setReady(true) : null);
  const guestsWait = !view.host_name && isGuest(view, view.member) && <GuestsWait {...at} />;
  if (guestsWait && view.awaited.length) return <div class="ready-bar">{guestsWait}</div>;
  const awaited = view.seats.filter((each, seat) =>
    each.connected ? !each.ready : view.missing.includes(seat),
  );
  const leftOut = isBetweenMatches(view) ? absentees(view) : [];
  const shortage = shortageOfPlayers(view, leftOut);
  const status = shortage || (awaited.length ? words.waitingFor(namesOf(awaited)) : "");
  const unmanned = absentees(view).filter(({ level }) => !level);
  const isDealtIn = view.phase === "scored" && unmanned.length > 0;
  const isRematch = view.phase === "finished";
  const isSameCards = isRematch && !!view.deal;
  const isWithout = leftOut.length > 0 && !shortage;
  const showsStatus = !me || me.ready || (shortage && view.seats.length > 1);
  return (
    <div class="ready-bar">
      {showsStatus && <p>{status}</p>}
      {!showsStatus && isDealtIn && (
        <p class="small absentees">{words.dealtIn(namesOf(unmanned))}</p>
      )}
      {me && isSameCards && newDeal && (
        <Button kind="primary large ready" action="new-deal" onClick={newDeal}>
          {words.newDeal}
        </Button>
      )}
      {me && !me.ready && (
        <button
          type="button"
          class={isSameCards ? "button quiet" : "button primary large ready"}
          data-action="ready"
          disabled={!session.online.value}
          onClick={setReady(true)}
        >
          {isSameCards ? words.sameCards : isRematch ? words.again : words.ready}
          {isWithout && <small> {words.without(namesOf(leftOut))}</small>}
        </button>
      )}
      {me?.ready && (
        <div class="row">
          <Button action="not-yet" onClick={setReady(false)}>
            {words.notYet}
          </Button>
          {view.may_go_on && (
            <Button kind="solid" action="go-on" onClick={() => session.send({ type: "go_on" })}>
              {words.goOn(namesOf(awaited))}
            </Button>
          )}
        </div>
      )}
      {me && shortage && view.phase !== "lobby" && (
        <Button icon="people" onClick={() => routing.open("players")}>
          {t().scores.players}
        </Button>
      )}
      {!me && !television && <SeatOffers {...at} />}
      {view.is_host && unmanned.length > 0 && !isBetweenMatches(view) && (
        <Button
          kind="quiet absentees"
          icon="people"
          action="absent"
          onClick={() => routing.open("players")}
        >
          {t().table.manage}
        </Button>
      )}
      {guestsWait}
    </div>
  );
}

function shortageOfPlayers(view: View, leftOut: SeatView[]): string {
  if (view.phase === "paused") return "";
  const staying = view.seats.filter(({ leaving }) => !leaving).length - leftOut.length;
  const arriving = view.watchers.filter(({ waiting, wants }) => waiting && wants === null).length;
  const teams = view.rules.teams.length;
  if (staying + arriving >= (teams || 2)) return "";
  if (leftOut.length) return t().ready.needMore(namesOf(leftOut));
  return teams ? t().house.needs(teams) : t().ready.needTwo;
}
