import { useState } from "preact/hooks";
import type { AtTable } from "../../session/at-table";
import { takesFriends } from "../../session/at-table";
import { Button } from "../../ui/button";
import { Blank, lazy } from "../../ui/lazy";
import * as css from "./lobby.module.css";
import { t } from "./words";

const Switches = lazy(() => import("./settings/switches"), "Switches", Blank);

/** How the host likes the table run. They are rarely changed, so they fold away. */
export function TableSettings(at: AtTable) {
  const { view } = at;
  const [isOpen, setOpen] = useState(false);
  const bots = view.seats.filter(({ bot }) => bot).length;
  const isForFriends = takesFriends(at);
  const members = isForFriends && (
    <Button kind="quiet" icon="people" opens="members">
      {t().members}
    </Button>
  );
  if (!view.is_host || !(isForFriends || bots)) {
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
