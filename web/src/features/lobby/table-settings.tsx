import { useState } from "preact/hooks";
import type { AtTable } from "../../session/at-table";
import { Button } from "../../ui/button";
import { Blank, lazy } from "../../ui/lazy";
import * as css from "./lobby.module.css";
import { t } from "./words";

const Switches = lazy(() => import("./settings/switches"), "Switches", Blank);

/** How the host likes the table run. They are rarely changed, so they fold away. */
export function TableSettings(at: AtTable) {
  const { view, invitation } = at;
  const [isOpen, setOpen] = useState(false);
  const bots = view.seats.filter(({ bot }) => bot).length;
  const takesFriends = !!invitation && !view.deal;
  const members = takesFriends && (
    <Button kind="quiet" icon="people" opens="members">
      {t().members}
    </Button>
  );
  if (!view.is_host || !(takesFriends || bots)) {
    return (
      <>
        {view.even_match && bots > 0 && <p class="small">{t().evenMatch}</p>}
        {view.members.some(({ guest }) => guest) && members}
      </>
    );
  }
  return (
    <details
      class={css.tableSettings}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{t().tableSettings}</summary>
      {isOpen && <Switches {...at} />}
      {members}
    </details>
  );
}
