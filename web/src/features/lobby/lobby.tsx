import type { ComponentChildren } from "preact";
import { peopleAt } from "../../rules/pairs";
import type { AtTable } from "../../session/at-table";
import { takesFriends } from "../../session/at-table";
import { Blank, lazy } from "../../ui/lazy";
import { Page } from "../../ui/page";
import { HelpButtons, LessonOffer } from "../../widgets/help-buttons";
import { HouseSummary } from "../../widgets/house-summary";
import { PageTools } from "../../widgets/page-tools";
import { Invitation, MoreWaysIn } from "./invitation";
import * as css from "./lobby.module.css";
import { OwnSeats } from "./own-seat";
import { ReadyBar } from "./ready-bar";
import { RoundTable } from "./round-table";
import { TableSettings } from "./table-settings";
import { t } from "./words";

const OthersList = lazy(() => import("./players/others-list"), "OthersList", Blank);
const Partners = lazy(() => import("./partners/partners"), "Partners", Blank);

export function Lobby({ offer, ...at }: AtTable & { offer: ComponentChildren }) {
  const { view, invitation, television } = at;
  const friends = takesFriends(at) && <Invitation {...at} />;
  // Someone who was invited has come to play, and sees the table first.
  const invites = view.is_host || television;
  // A pair needs someone to play against.
  const couldPairUp = view.seats.flatMap(peopleAt).length + view.watchers.length > 2;
  return (
    <Page kind="wide" tools={<PageTools />}>
      {!television && !view.is_host && <LessonOffer kind={`solid ${css.offer}`} />}
      <div class={`stack ${css.lobby}`}>
        {invites && friends}
        <section class={`stack ${css.seating}`}>
          {offer}
          <RoundTable {...at} />
          <HouseSummary view={view} />
          {friends && !television && couldPairUp && <Partners {...at} />}
          {!television && view.watchers.length + view.screens.length > 0 && <OthersList {...at} />}
          {!television && view.listed && (
            <p class="small" data-is-listed>
              {t().isListed}
            </p>
          )}
        </section>
        {!television && (
          <div class={`stack ${css.asides}`}>
            <OwnSeats {...at} />
            {!invites && friends}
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
