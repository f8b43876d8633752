import { addressOf } from "../../device/site";
import type { Place } from "../../rules/record/hand";
import { CopyableLink } from "../../ui/copyable-link";
import { ReachNote } from "../../widgets/reach-note";
import { useAnswer } from "../../widgets/use-answer";
import { pathToMoment } from "./links";
import type { Recording } from "./recording";

export function MomentLink({
  code,
  match,
  access,
  place,
}: NonNullable<Recording["table"]> & { place: Place }) {
  // The address that others can reach, which may not be this page's.
  const info = useAnswer(access.info, []);
  const { link = location.href, reach = "internet" } = (typeof info === "object" && info) || {};
  return (
    <div class="stack">
      <CopyableLink link={new URL(link).origin + addressOf(pathToMoment(code, match, place))} />
      <ReachNote reach={reach} />
    </div>
  );
}
