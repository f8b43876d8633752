import { t } from "../../i18n";
import type { SeatView, Sit, SitOut } from "../../protocol/messages";
import { placesAt } from "../../rules/terms";
import { absentees, isBetweenMatches } from "../../rules/view";
import type { AtTable } from "../../session/at-table";
import { Button } from "../../ui/button";

/** A watcher's choice: a free seat, a bot's, their own again, or none. */
export function SeatOffers({ session, view, chosen }: AtTable & { chosen?: () => void }) {
  const words = t().watch;
  const choose = (request: Sit | SitOut) => () => {
    session.send(request);
    chosen?.();
  };
  const me = view.watchers.find(({ watcher }) => watcher === view.watcher);
  const justWatch = (
    <Button kind="quiet" action="just-watch" onClick={choose({ type: "sit_out" })}>
      {words.justWatch}
    </Button>
  );
  if (me?.waiting) {
    const bot = view.seats.find(({ player }) => player === me.wants);
    return (
      <div class="row offers">
        <p>{bot ? words.nextFor(bot.name) : words.next}</p>
        {justWatch}
      </div>
    );
  }
  const isOwn = ({ member, owner }: SeatView) =>
    view.member !== null && [member, owner].includes(view.member);
  if (view.seats.some(isOwn)) {
    return (
      <Button kind="primary" action="sit" onClick={choose({ type: "sit" })}>
        {words.takeBack}
      </Button>
    );
  }
  if (view.deal && view.seats.some(({ bot }) => !bot))
    return <p>{`${words.watching} ${words.solo}`}</p>;
  const promised = view.watchers.filter(({ waiting }) => waiting).map(({ wants }) => wants);
  const staying = view.seats.filter(({ leaving }) => !leaving);
  const taken = staying.length + promised.filter((wants) => wants === null).length;
  const hasFreeSeat =
    taken < placesAt(view.rules) || (isBetweenMatches(view) && absentees(view).length > 0);
  const bots = staying.filter(({ bot, player }) => bot && !promised.includes(player));
  if (!hasFreeSeat && !bots.length) return <p>{`${words.watching} ${t().errors.table_full}`}</p>;
  return (
    <div class="row offers">
      {hasFreeSeat && (
        <Button kind="primary" action="sit" onClick={choose({ type: "sit" })}>
          {words.sit}
        </Button>
      )}
      {bots.map(({ player, name }) => (
        <Button key={player} action="sit-for-bot" onClick={choose({ type: "sit", player })}>
          {words.sitFor(name)}
        </Button>
      ))}
      {chosen && justWatch}
    </div>
  );
}
