import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n";
import type { AtTable } from "../../session/at-table";
import { JoiningCode } from "../../ui/joining-code";

/** Scales the whole page to a screen that is seen from across a room. */
export function useTelevisionScale(isTelevision: boolean): void {
  useLayoutEffect(() => {
    document.documentElement.classList.toggle("television", isTelevision);
    return () => document.documentElement.classList.remove("television");
  }, [isTelevision]);
}

export function TelevisionInvitation({ invitation }: AtTable) {
  if (!invitation) return null;
  return <JoiningCode info={invitation.info} qr={invitation.access.qr} caption={t().watch.scan} />;
}
