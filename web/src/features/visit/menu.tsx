import { t } from "../../i18n";
import type { Request } from "../../protocol/messages";
import { isBetweenMatches, ownName } from "../../rules/view";
import type { AtTable } from "../../session/at-table";
import { takesFriends } from "../../session/at-table";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { EndMatchButton } from "../../ui/end-match-button";
import { PlayersButton } from "../../ui/players-button";
import { useQuestion } from "../../ui/question";
import { ReactionBar } from "../../ui/reactions";
import { useRouting } from "../../ui/routing";

export function Menu(at: AtTable) {
  const { session, view, invitation } = at;
  const routing = useRouting();
  const words = t().menu;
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
      ? ask({ title: words.leaveTitle, text: words.leaveWhy, yes: words.leave, act })
      : act();
  return (
    <Dialog title={t().table.menu}>
      <div class="menu">
        {isSeated && view.phase === "playing" && (
          <Button
            kind="primary"
            icon="pause"
            action="pause"
            onClick={() => sendAndClose({ type: "pause" })}
          >
            {words.pause}
          </Button>
        )}
        <Button icon="book" action="rules" onClick={() => routing.open("rules")}>
          {words.rules}
        </Button>
        <Button icon="sliders" action="settings" onClick={() => routing.open("settings")}>
          {words.settings}
        </Button>
        <PlayersButton view={view} invites={takesFriends(at)} />
        <Button icon="cup" action="standings" onClick={() => routing.open("standings")}>
          {t().titles.standings}
        </Button>
        {invitation && ownName(view) && (
          <Button icon="phone" action="devices" onClick={() => routing.open("devices")}>
            {t().titles.devices}
          </Button>
        )}
        <EndMatchButton view={view} send={sendAndClose} />
        <Button
          icon="door"
          action="leave"
          onClick={takesFriends(at) ? leave : () => routing.goTo("/")}
        >
          {takesFriends(at) ? words.leave : t().offline.leave}
        </Button>
      </div>
      {isSeated && <ReactionBar send={sendAndClose} />}
      {question}
    </Dialog>
  );
}
