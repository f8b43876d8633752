import { t } from "../../i18n";
import { placesAt } from "../../rules/terms";
import type { AtTable } from "../../session/at-table";
import { Button } from "../../ui/button";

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
