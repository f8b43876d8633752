import { t } from "../../i18n";
import type { AtTable } from "../../session/at-table";
import { Dialog } from "../../ui/dialog";
import { useRouting } from "../../ui/routing";
import { Invitation } from "./invitation";
import { Knocks } from "./knocks";
import { SeatList } from "./seat-list";
import { SeatOffers } from "./seat-offers";

/** The lobby's list of players and its invitation, for use during a match. */
export function PlayersDialog(at: AtTable) {
  const routing = useRouting();
  return (
    <Dialog title={at.view.name || t().lobby.title}>
      <Knocks {...at} />
      {at.view.seat === null && !at.television && <SeatOffers {...at} chosen={routing.close} />}
      <SeatList {...at} />
      <Invitation {...at} />
    </Dialog>
  );
}
