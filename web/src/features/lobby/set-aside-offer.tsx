import { listOf, t } from "../../i18n";
import { ownName } from "../../rules/view";
import type { AtTable } from "../../session/at-table";
import { Button } from "../../ui/button";

/** A match that someone else ended while its players were away. */
export function SetAsideOffer({ session, view }: AtTable) {
  const kept = view.set_aside;
  if (!kept || !view.is_host || !kept.players.includes(ownName(view) ?? "")) return null;
  return (
    <div class="set-aside">
      <p>{t().match.setAside(listOf(kept.players), kept.hands)}</p>
      <Button
        kind="solid"
        action="resume-match"
        onClick={() => session.send({ type: "resume_match" })}
      >
        {t().match.takeUp}
      </Button>
    </div>
  );
}
