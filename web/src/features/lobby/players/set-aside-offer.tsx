import { listOf } from "../../../i18n";
import { isBetweenMatches } from "../../../rules/view";
import type { AtTable } from "../../../session/at-table";
import { Button } from "../../../ui/button";
import * as css from "./seats.module.css";
import { t } from "./words";

/** The way to undo the end of a match. */
export function SetAsideOffer({ session, view }: AtTable) {
  const kept = view.set_aside;
  if (!kept || !isBetweenMatches(view)) return null;
  return (
    <div class={`stack ${css.setAside}`}>
      <p>
        {t().setAside(listOf(kept.players), kept.hands)} {t().isKept}
      </p>
      {view.is_host && (
        <Button
          kind="solid"
          action="resume-match"
          onClick={() => session.send({ type: "resume_match" })}
        >
          {t().takeUp}
        </Button>
      )}
    </div>
  );
}
