import { listOf, t } from "../../i18n";
import { isBetweenMatches, ownName } from "../../rules/view";
import type { AtTable } from "../../session/at-table";
import { Button } from "../../ui/button";

/** A match that someone else ended while its players were away. */
export function SetAsideOffer({ session, view, television }: AtTable) {
  const kept = view.set_aside;
  const isShown = television ? view.phase === "lobby" : kept?.players.includes(ownName(view) ?? "");
  if (!kept || !isShown) return null;
  const mayTakeUp = view.is_host && isBetweenMatches(view);
  return (
    <div class="set-aside">
      <p>
        {t().match.setAside(listOf(kept.players), kept.hands)} {!mayTakeUp && t().match.isKept}
      </p>
      {mayTakeUp && (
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
