// The menu of a table, and the list of players that it opens.
import { t } from "../i18n";
import type { View } from "../net/protocol";
import { CoachDialog } from "./coach";
import { HouseRules } from "./house-rules";
import { Invitation } from "./invitation";
import { goTo, opener, overlay } from "./navigation";
import { Button, Dialog, IconButton, LanguageButton } from "./parts";
import { ReactionBar } from "./reactions";
import { SeatOffers } from "./ready";
import { isHost, SeatList } from "./seat-list";
import type { AtTable } from "./seated";
import { StandingsDialog } from "./standings";

export function PageTools() {
  return (
    <div class="row">
      <LanguageButton />
      <IconButton icon="menu" action="menu" onClick={opener("menu")}>
        {t().table.menu}
      </IconButton>
    </div>
  );
}

const maySetRules = (view: View) =>
  isHost(view) && (view.phase === "lobby" || view.phase === "finished");

export function HouseRulesButton({ view }: { view: View }) {
  return maySetRules(view) ? (
    <Button kind="quiet" icon="sliders" action="house-rules" onClick={opener("house")}>
      {t().house.title}
    </Button>
  ) : null;
}

export function TableDialogs(at: AtTable) {
  if (overlay.value === "menu") return <Menu {...at} />;
  if (overlay.value === "house" && maySetRules(at.view)) return <HouseRules {...at} />;
  if (overlay.value === "coach") return <CoachDialog />;
  if (overlay.value === "standings") return <StandingsDialog {...at} />;
  if (overlay.value !== "players") return null;
  return (
    <Dialog title={t().lobby.title}>
      {at.view.seat === null && !at.television && <SeatOffers {...at} />}
      <SeatList {...at} />
      <Invitation {...at} />
    </Dialog>
  );
}

function Menu({ session, view }: AtTable) {
  const words = t().menu;
  const isSeated = view.seat !== null;
  const pause = () => {
    session.send({ type: "pause" });
    overlay.value = null;
  };
  const leave = () => {
    if (isSeated && view.phase !== "lobby" && !confirm(words.confirmLeave)) return;
    session.leave();
    goTo("/");
  };
  return (
    <Dialog title={t().table.menu}>
      <div class="menu">
        {isSeated && view.phase === "playing" && (
          <Button kind="primary" icon="pause" action="pause" onClick={pause}>
            {words.pause}
          </Button>
        )}
        <Button icon="book" action="rules" onClick={opener("rules")}>
          {words.rules}
        </Button>
        <Button icon="sliders" action="settings" onClick={opener("settings")}>
          {words.settings}
        </Button>
        <Button icon="people" action="players" onClick={opener("players")}>
          {t().scores.players}
        </Button>
        <Button icon="cup" action="standings" onClick={opener("standings")}>
          {t().standings.title}
        </Button>
        <Button icon="door" action="leave" onClick={leave}>
          {words.leave}
        </Button>
      </div>
      {isSeated && <ReactionBar session={session} />}
    </Dialog>
  );
}
