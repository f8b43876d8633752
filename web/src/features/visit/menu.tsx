import { t } from "../../i18n";
import type { Request } from "../../protocol/messages";
import type { AtTable } from "../../session/at-table";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { ReactionBar } from "../../ui/reactions";
import { useRouting } from "../../ui/routing";

export function Menu({ session, view }: AtTable) {
  const routing = useRouting();
  const words = t().menu;
  const isSeated = view.seat !== null;
  const sendAndClose = (request: Request) => {
    session.send(request);
    routing.close();
  };
  const leave = () => {
    if (isSeated && view.phase !== "lobby" && !confirm(words.confirmLeave)) return;
    session.leave();
    routing.goTo("/");
  };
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
        <Button icon="people" action="players" onClick={() => routing.open("players")}>
          {t().scores.players}
        </Button>
        <Button icon="cup" action="standings" onClick={() => routing.open("standings")}>
          {t().standings.title}
        </Button>
        <Button icon="door" action="leave" onClick={leave}>
          {words.leave}
        </Button>
      </div>
      {isSeated && <ReactionBar send={sendAndClose} />}
    </Dialog>
  );
}
