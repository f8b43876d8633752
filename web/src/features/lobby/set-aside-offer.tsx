import { listOf, t } from "../../i18n";
import { isBetweenMatches } from "../../rules/view";
import type { AtTable } from "../../session/at-table";
import { Button } from "../../ui/button";

/** The way to undo the end of a match. */
export function SetAsideOffer({ session, view }: AtTable) {
  const kept = view.set_aside;
  if (!kept || !isBetweenMatches(view)) return null;
  return (
    <div class="set-aside">
      <p>
        {t().match.setAside(listOf(kept.players), kept.hands)} {t().match.isKept}
      </p>
      {view.is_host && (
        <Button
          kind="solid"
          action="resume-match"
          onClick={() => session.send({ type: "resume_match" })}
        >
          {t().match.takeUp}
        </Button>
      )}
    </div>
  );
}
