import { hasServer } from "../../../device/site";
import { listOf } from "../../../i18n";
import { differences } from "../../../rules/house";
import type { AtTable } from "../../../session/at-table";
import { explainFailure } from "../../../session/failures";
import { createTable } from "../../../session/server/api";
import { Button } from "../../../ui/button";
import { notices } from "../../../ui/notices";
import { t } from "./words";

/** For guests with no regular here: whom they wait for, and the way to a table of their own. */
export function GuestsWait({ session, view }: AtTable) {
  const names = view.members.filter((m) => view.awaited.includes(m.member)).map((m) => m.name);
  const move = () =>
    createTable(differences(view.rules)).then(
      (code) => session.send({ type: "take_guests", code }),
      (error) => notices.notify(explainFailure(error)),
    );
  return (
    <>
      {names.length > 0 && <p>{t().guestsWait(listOf(names))}</p>}
      {hasServer && (
        <Button kind={names.length ? "primary" : "quiet"} action="new-table" onClick={move}>
          {t().newTable}
        </Button>
      )}
    </>
  );
}
