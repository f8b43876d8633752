// "Ready", or for a watcher the way to a seat.
import type { ComponentChildren } from "preact";
import { listOf } from "../../i18n";
import type { SeatView, View } from "../../protocol/messages";
import { ownPerson } from "../../rules/pairs";
import { absentees, isBetweenMatches, isGuest } from "../../rules/view";
import type { AtTable } from "../../session/at-table";
import { Button } from "../../ui/button";
import { Blank, lazy } from "../../ui/lazy";
import { useRouting } from "../../ui/routing";
import { useKey } from "../../widgets/use-key";
import * as css from "./ready-bar.module.css";
import { t } from "./words";

const GuestsWait = lazy(() => import("./players/guests-wait"), "GuestsWait", Blank);
const SeatOffers = lazy(() => import("./players/seat-offers"), "SeatOffers", Blank);

const namesOf = (seats: SeatView[]): string => listOf(seats.map(({ name }) => name));

export function ReadyBar({ newGame, ...at }: AtTable & { newGame?: ComponentChildren }) {
  const routing = useRouting();
  const { session, view, television } = at;
  const me = ownPerson(view);
  const setReady = (ready: boolean) => () => session.send({ type: "ready", ready });
  useKey("ready", me && !me.ready ? setReady(true) : null);
  useKey("pause", me && view.phase === "paused" ? setReady(true) : null);
  const guestsWait = !view.host_name && isGuest(view, view.member) && <GuestsWait {...at} />;
  if (guestsWait && view.awaited.length) return <div class="action-bar">{guestsWait}</div>;
  const awaited = view.seats
    .filter((each, seat) => (each.connected ? !each.ready : view.missing.includes(seat)))
    .flatMap(lateAt);
  const leftOut = isBetweenMatches(view) ? absentees(view) : [];
  const shortage = shortageOfPlayers(view, leftOut);
  const waitingFor = awaited.map(({ name, learning }) =>
    learning ? `${name} (${t().learning})` : name,
  );
  const status = shortage || (awaited.length ? t().ready.waitingFor(listOf(waitingFor)) : "");
  const unmanned = absentees(view).filter(({ level }) => !level);
  const isDealtIn = view.phase === "scored" && unmanned.length > 0;
  const isRematch = view.phase === "finished";
  const isSameCards = isRematch && !!view.deal;
  const goOn = view.phase === "scored" ? t().ready.nextHand : t().ready.ready;
  const isWithout = leftOut.length > 0 && !shortage;
  const showsStatus = !me || me.ready || (shortage && view.seats.length > 1);
  return (
    <div class="action-bar">
      {showsStatus && <p>{status}</p>}
      {!showsStatus && isDealtIn && (
        <p class={`small ${css.absentees}`}>{t().ready.dealtIn(namesOf(unmanned))}</p>
      )}
      {me && isSameCards && newGame}
      {me && !me.ready && (
        <Button
          kind={isSameCards ? "quiet" : `primary large ${css.ready}`}
          action="ready"
          disabled={!session.online.value}
          onClick={setReady(true)}
        >
          {isSameCards ? t().ready.sameCards : isRematch ? t().ready.again : goOn}
          {isWithout && <small> {t().ready.without(namesOf(leftOut))}</small>}
        </Button>
      )}
      {me?.ready && (
        <div class="row">
          <Button action="not-yet" onClick={setReady(false)}>
            {t().ready.notYet}
          </Button>
          {view.may_go_on && (
            <Button kind="solid" action="go-on" onClick={() => session.send({ type: "go_on" })}>
              {t().ready.goOn(namesOf(awaited))}
            </Button>
          )}
        </div>
      )}
      {me && shortage && view.phase !== "lobby" && (
        <Button icon="people" onClick={() => routing.open("players")}>
          {t().playersAndInvitation}
        </Button>
      )}
      {!me && !television && <SeatOffers {...at} />}
      {view.is_host && unmanned.length > 0 && !isBetweenMatches(view) && (
        <Button kind={`quiet ${css.absentees}`} icon="people" action="absent" opens="players">
          {t().manage}
        </Button>
      )}
      {guestsWait}
    </div>
  );
}

/** Of a pair that is here, only whoever has yet to say it. */
function lateAt(seat: SeatView): SeatView[] {
  const late = seat.pair?.filter(({ here, ready }) => here && !ready) ?? [];
  return late.length ? late.map(({ name }) => ({ ...seat, name })) : [seat];
}

function shortageOfPlayers(view: View, leftOut: SeatView[]): string {
  if (view.phase === "paused") return "";
  const staying = view.seats.filter(({ leaving }) => !leaving).length - leftOut.length;
  const arriving = view.watchers.filter(({ waiting, wants }) => waiting && wants === null).length;
  const teams = view.rules.teams.length;
  if (staying + arriving >= (teams || 2)) return "";
  if (leftOut.length) return t().ready.needMore(namesOf(leftOut));
  return teams ? t().teamsNeed(teams) : t().ready.needTwo;
}
