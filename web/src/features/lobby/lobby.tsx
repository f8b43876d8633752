import { t } from "../../i18n";
import type { AtTable } from "../../session/at-table";
import { HelpButtons } from "../../ui/help-buttons";
import { HouseRulesButton } from "../../ui/house-rules-button";
import { HouseSummary } from "../../ui/house-summary";
import { Page, PageTools } from "../../ui/page";
import { Invitation } from "./invitation";
import { ReadyBar } from "./ready-bar";
import { SeatList } from "./seat-list";
import { SetAsideOffer } from "./set-aside-offer";
import { TableName } from "./table-name";

export function Lobby(at: AtTable) {
  return (
    <Page kind="wide" tools={<PageTools />}>
      <div class={at.invitation ? "halves" : "halves single"}>
        <section class="panel">
          <TableName {...at} />
          <SetAsideOffer {...at} />
          <div class="row spread">
            <p class="goal">{t().lobby.goal(at.view.rules)}</p>
            <HouseRulesButton view={at.view} />
          </div>
          <HouseSummary view={at.view} />
          <SeatList {...at} />
          {!at.television && (
            <div class="row">
              <HelpButtons />
            </div>
          )}
        </section>
        <Invitation {...at} />
      </div>
      <ReadyBar {...at} />
    </Page>
  );
}
