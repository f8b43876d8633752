import type { AtTable } from "../../../session/at-table";
import { takesFriends } from "../../../session/at-table";
import { Dialog } from "../../../ui/dialog";
import { useRouting } from "../../../ui/routing";
import { Invitation, MoreWaysIn } from "../invitation";
import { OwnSeats } from "../own-seat";
import { Partners } from "../partners/partners";
import { TableSettings } from "../table-settings";
import { Knocks } from "./knocks";
import { SeatList } from "./seat-list";
import { SeatOffers } from "./seat-offers";
import { t } from "./words";

/** The lobby's list of players and its invitation, for use during a match. */
export function PlayersDialog(at: AtTable) {
  const routing = useRouting();
  return (
    <Dialog title={at.view.name || t().title}>
      <Knocks {...at} />
      {at.view.seat === null && !at.television && <SeatOffers {...at} chosen={routing.close} />}
      {takesFriends(at) && !at.television && <Partners {...at} />}
      <SeatList {...at} />
      <TableSettings {...at} />
      <OwnSeats {...at} />
      {takesFriends(at) && <Invitation {...at} />}
      {at.invitation && !at.view.deal && !at.television && <MoreWaysIn {...at.invitation} />}
    </Dialog>
  );
}
