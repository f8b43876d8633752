import { t } from "../../i18n";
import type { Session } from "../../session/session";

export function Outage({ session }: { session: Session }) {
  const { outage, view } = session;
  return (
    <p class={view.value ? "outage" : "outage late"} role="alert">
      {(outage.value && t().errors[outage.value]) ?? t().trouble.reconnecting}
      {session.isLeaving.value && <small>{t().trouble.leaving}</small>}
    </p>
  );
}
