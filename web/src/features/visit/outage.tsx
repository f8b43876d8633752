import { oneOf } from "../../i18n";
import { explainStatus } from "../../session/failures";
import type { Session } from "../../session/session";
import type { Trouble } from "../../session/transport";
import { HomeLink } from "../../ui/link";
import { notices } from "../../ui/notices";
import { Page } from "../../ui/page";
import * as css from "./outage.module.css";
import type { Absence } from "./way";
import { t } from "./words";

/** Over any dialog that is open, since nothing in that will work either. */
const raise = (element: HTMLElement | null) => {
  if (element) queueMicrotask(() => element.isConnected && element.showPopover?.());
};

export function Outage({ session, absence }: { session: Session; absence?: Absence }) {
  const [outage, trouble] = [session.outage.value, session.trouble.value];
  if (absence && !session.view.value) return <Page kind="narrow">{absence("page")}</Page>;
  if (trouble && !session.view.value) return <CannotConnect trouble={trouble} />;
  return (
    <div
      class={session.view.value ? css.outage : `${css.outage} ${css.first}`}
      role="alert"
      data-outage
      key={notices.dialogs.value}
      popover="manual"
      ref={raise}
    >
      {absence?.("table") ??
        (outage && oneOf(t().errors, outage)) ??
        (session.view.value ? t().reconnecting : t().connecting)}
      {session.isLeaving.value && <small>{t().leaving}</small>}
      {trouble && !outage && (
        <small>{trouble.status ? explainStatus(trouble.status) : t().stillTrying}</small>
      )}
      {trouble && <HomeLink />}
    </div>
  );
}

function CannotConnect({ trouble: { status } }: { trouble: Trouble }) {
  return (
    <Page kind="narrow">
      <h1 class="sentence">{t().unreachable.title}</h1>
      <p role="alert">{`${t().unreachable.tried} ${status ? explainStatus(status) : t().unreachable.noAnswer}`}</p>
      {status !== 403 && (
        <ul class={css.advice}>
          {t().unreachable.advice.map((each) => (
            <li key={each}>{each}</li>
          ))}
        </ul>
      )}
      <p class="small">{t().unreachable.keepsTrying}</p>
      <HomeLink />
    </Page>
  );
}
