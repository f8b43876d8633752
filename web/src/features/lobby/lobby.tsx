import { t } from "../../i18n";
import type { AtTable } from "../../session/at-table";
import { takesFriends } from "../../session/at-table";
import { HelpButtons } from "../../ui/help-buttons";
import { HouseSummary } from "../../ui/house-summary";
import { Page, PageTools } from "../../ui/page";
import { Invitation, MoreWaysIn } from "./invitation";
import { OthersList } from "./others-list";
import { OwnSeat } from "./own-seat";
import { ReadyBar } from "./ready-bar";
import { RoundTable } from "./round-table";
import { SetAsideOffer } from "./set-aside-offer";
import { TableSettings } from "./table-settings";

export function Lobby(at: AtTable) {
  const { view, invitation, television } = at;
  return (
    <Page kind="wide" tools={<PageTools />}>
      <div class="lobby">
        {takesFriends(at) && <Invitation {...at} />}
        <section class="seating">
          <SetAsideOffer {...at} />
          <RoundTable {...at} />
          <HouseSummary view={view} />
          {!television && <OthersList {...at} />}
          {!television && view.listed && <p class="small is-listed">{t().lobby.isListed}</p>}
        </section>
        {!television && (
          <div class="asides">
            <OwnSeat {...at} />
            <TableSettings {...at} />
            {invitation && !view.deal && <MoreWaysIn {...invitation} />}
            <div class="row">
              <HelpButtons />
            </div>
          </div>
        )}
      </div>
      <ReadyBar {...at} />
    </Page>
  );
}
