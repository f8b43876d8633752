import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n";
import type { TableInfo } from "../../protocol/messages";
import type { Place } from "../../rules/record/hand";
import { CopyableLink } from "../../ui/copyable-link";
import { pathToMoment } from "./links";
import type { Recording } from "./recording";

export function MomentLink({
  code,
  match,
  access,
  place,
}: NonNullable<Recording["table"]> & { place: Place }) {
  const info = useSignal<TableInfo | null>(null);
  useEffect(() => {
    // The address that others can reach, which may not be this page's.
    access.info().then(
      (found) => {
        info.value = found;
      },
      () => {},
    );
  }, []);
  const { link = location.href, reach = "internet" } = info.value ?? {};
  return (
    <div class="stack">
      <CopyableLink link={new URL(link).origin + pathToMoment(code, match, place)} />
      {reach !== "internet" && <p class="small reach">{t().lobby.reach[reach]}</p>}
    </div>
  );
}
