import { t } from "../../i18n";
import { explainStatus } from "../../session/failures";
import type { Session } from "../../session/session";
import type { Trouble } from "../../session/transport";
import { Link } from "../../ui/link";
import { Page } from "../../ui/page";

export function Outage({ session }: { session: Session }) {
  const [outage, trouble] = [session.outage.value, session.trouble.value];
  const words = t().trouble;
  if (trouble && !session.view.value) return <CannotConnect trouble={trouble} />;
  return (
    <div class={session.view.value ? "outage" : "outage late"} role="alert">
      {(outage && t().errors[outage]) ??
        (session.view.value ? words.reconnecting : words.connecting)}
      {session.isLeaving.value && <small>{words.leaving}</small>}
      {trouble && !outage && (
        <small>{trouble.status ? explainStatus(trouble.status) : words.stillTrying}</small>
      )}
      {trouble && <HomeLink />}
    </div>
  );
}

function CannotConnect({ trouble: { status } }: { trouble: Trouble }) {
  const words = t().unreachable;
  return (
    <Page kind="narrow">
      <h1 class="sentence">{words.title}</h1>
      <p role="alert">{`${words.tried} ${status ? explainStatus(status) : words.noAnswer}`}</p>
      {status !== 403 && (
        <ul class="advice">
          {words.advice.map((each) => (
            <li key={each}>{each}</li>
          ))}
        </ul>
      )}
      <p class="small">{words.keepsTrying}</p>
      <HomeLink />
    </Page>
  );
}

function HomeLink() {
  return (
    <Link to="/" kind="button">
      {t().home.title}
    </Link>
  );
}
