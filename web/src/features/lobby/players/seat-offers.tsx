import type { SeatView, Sit, SitOut } from "../../../protocol/messages";
import { placesAt } from "../../../rules/terms";
import { absentees, isBetweenMatches } from "../../../rules/view";
import type { AtTable } from "../../../session/at-table";
import { Button } from "../../../ui/button";
import * as css from "./seats.module.css";
import { t } from "./words";

/** A watcher's choice: a free seat, a bot's, their own again, or none. */
export function SeatOffers({ session, view, chosen }: AtTable & { chosen?: () => void }) {
  const choose = (request: Sit | SitOut) => () => {
    session.send(request);
    chosen?.();
  };
  const me = view.watchers.find(({ watcher }) => watcher === view.watcher);
  const justWatch = (
    <Button kind="quiet" action="just-watch" onClick={choose({ type: "sit_out" })}>
      {t().watch.justWatch}
    </Button>
  );
  if (me?.waiting) {
    const bot = view.seats.find(({ player }) => player === me.wants);
    return (
      <div class={`row ${css.offers}`}>
        <p>{bot ? t().watch.nextFor(bot.name) : t().dealtInNext}</p>
        {justWatch}
      </div>
    );
  }
  const isOwn = ({ member, partner, owner }: SeatView) =>
    view.member !== null && [member, partner, owner].includes(view.member);
  if (view.seats.some(isOwn)) {
    return (
      <Button kind="primary" action="sit" onClick={choose({ type: "sit" })}>
        {t().watch.takeBack}
      </Button>
    );
  }
  if (view.deal && view.seats.some(({ bot }) => !bot))
    return <p>{`${t().watch.watching} ${t().watch.solo}`}</p>;
  const promised = view.watchers.filter(({ waiting }) => waiting).map(({ wants }) => wants);
  const staying = view.seats.filter(({ leaving }) => !leaving);
  const taken = staying.length + promised.filter((wants) => wants === null).length;
  const hasFreeSeat =
    taken < placesAt(view.rules) || (isBetweenMatches(view) && absentees(view).length > 0);
  const bots = staying.filter(({ bot, player }) => bot && !promised.includes(player));
  const ahead = view.queue.indexOf(view.member ?? -1);
  if (!hasFreeSeat && !bots.length && !view.take_turns)
    return <p>{`${t().watch.watching} ${t().errors.table_full}`}</p>;
  return (
    <div class={`row ${css.offers}`}>
      {hasFreeSeat && (
        <Button kind="primary" action="sit" onClick={choose({ type: "sit" })}>
          {t().watch.sit}
        </Button>
      )}
      {ahead >= 0 && <p>{t().inLine(ahead)}</p>}
      {!hasFreeSeat && !bots.length && ahead < 0 && (
        <Button kind="primary" action="line-up" onClick={choose({ type: "sit" })}>
          {t().watch.lineUp}
        </Button>
      )}
      {bots.map(({ player, name }) => (
        <Button key={player} action="sit-for-bot" onClick={choose({ type: "sit", player })}>
          {t().watch.sitFor(name)}
        </Button>
      ))}
      {!chosen && !hasFreeSeat && view.phase === "scored" && (
        <Button icon="people" action="find-partner" opens="players">
          {t().findPartner}
        </Button>
      )}
      {(chosen || ahead >= 0) && justWatch}
    </div>
  );
}
