import type { Request } from "../../../protocol/messages";
import { isBetweenMatches, ownName } from "../../../rules/view";
import type { AtTable } from "../../../session/at-table";
import { takesFriends } from "../../../session/at-table";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { useQuestion } from "../../../ui/question";
import { useRouting } from "../../../ui/routing";
import { EndMatchButton } from "../../../widgets/end-match/end-match-button";
import { HouseRulesButton } from "../../../widgets/house-rules-button";
import { PlayersButton } from "../../../widgets/players-button";
import { ReactionBar } from "../../../widgets/reactions";
import { t } from "./words";

export function Menu(at: AtTable) {
  const { session, view, invitation } = at;
  const routing = useRouting();
  // The phone that hosts keeps its seat, since the table closes when it goes.
  const vacates = takesFriends(at) && !invitation?.access.own;
  const isSeated = view.seat !== null;
  const sendAndClose = (request: Request) => {
    session.send(request);
    routing.close();
  };
  const [ask, question] = useQuestion();
  const act = () => {
    session.leave();
    routing.close();
  };
  const leave = () =>
    isSeated && !isBetweenMatches(view)
      ? ask({ title: t().leaveTitle, text: t().leaveWhy, yes: t().leave, act })
      : act();
  return (
    <Dialog title={t().menu} isStack>
      <div class="menu">
        {isSeated && view.phase === "playing" && (
          <Button
            kind="primary"
            icon="pause"
            action="pause"
            onClick={() => sendAndClose({ type: "pause" })}
          >
            {t().pause}
          </Button>
        )}
        <EndMatchButton view={view} send={sendAndClose} />
        <HouseRulesButton view={view} />
        <Button icon="book" opens="rules">
          {t().rules}
        </Button>
        <Button icon="sliders" opens="settings">
          {t().settings}
        </Button>
        <PlayersButton view={view} invites={takesFriends(at)} />
        <Button icon="cup" opens="standings">
          {t().standings}
        </Button>
        {invitation && ownName(view) && (
          <Button icon="phone" opens="devices">
            {t().devices}
          </Button>
        )}
        <Button icon="door" action="leave" onClick={vacates ? leave : () => routing.goTo("/")}>
          {vacates ? t().leave : t().leaveForNow}
        </Button>
      </div>
      {isSeated && takesFriends(at) && <ReactionBar send={sendAndClose} />}
      {question}
    </Dialog>
  );
}
