import { t } from "../i18n";
import { HouseSummary } from "./house-summary";
import { Invitation } from "./invitation";
import { HouseRulesButton, PageTools } from "./menu";
import { HelpButtons, Page } from "./parts";
import { ReadyBar } from "./ready";
import { SeatList } from "./seat-list";
import type { AtTable } from "./seated";

export function Lobby(at: AtTable) {
  return (
    <Page kind="wide" tools={<PageTools />}>
      <div class="halves">
        <section class="panel">
          <h1>{t().lobby.title}</h1>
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
