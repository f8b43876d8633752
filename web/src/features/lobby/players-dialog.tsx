import { t } from "../../i18n";
import type { AtTable } from "../../session/at-table";
import { Dialog } from "../../ui/dialog";
import { Invitation } from "./invitation";
import { SeatList } from "./seat-list";
import { SeatOffers } from "./seat-offers";

/** The lobby's list of players and its invitation, for use during a match. */
export function PlayersDialog(at: AtTable) {
  return (
    <Dialog title={t().lobby.title}>
      {at.view.seat === null && !at.television && <SeatOffers {...at} />}
      <SeatList {...at} />
      <Invitation {...at} />
    </Dialog>
  );
}
