// From an invitation link to a seat, and what to say when there is none to be had.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { tokenToReturnWith, watchingAt } from "../../device/seats";
import { t } from "../../i18n";
import type { Join, TableInfo } from "../../protocol/messages";
import { explainFailure, isNotFound } from "../../session/failures";
import type { QuickStart } from "../../session/quick-start";
import { seatBots } from "../../session/quick-start";
import { Session } from "../../session/session";
import type { TableSource } from "../../session/source";
import type { Connect } from "../../session/transport";
import type { Way } from "../../ui/dead-end";
import { DeadEnd } from "../../ui/dead-end";
import { NameForm } from "./name-form";
import { rememberResults } from "./remember";

interface VisitProps {
  code: string;
  television: boolean;
  quickStart?: QuickStart;
  source: TableSource;
  connect: Connect;
  /** The dialogs that the invitation can open. */
  help: ComponentChildren;
  /** The table, once there is a session. */
  children: (session: Session, info: TableInfo) => ComponentChildren;
}

export function Visit({
  code,
  television,
  quickStart,
  source,
  connect,
  help,
  children,
}: VisitProps) {
  const info = useSignal<TableInfo | null>(null);
  const failure = useSignal<unknown>(null);
  const session = useSignal<Session | null>(null);

  const join = (request: Omit<Join, "type">) => {
    session.value?.close();
    session.value = new Session(code, { type: "join", ...request }, connect);
    session.value.observe(rememberResults(code));
    return session.value;
  };
  const arrive = async () => {
    failure.value = null;
    try {
      const [found, token] = await Promise.all([source.info(), tokenToReturnWith(code)]);
      const watching = watchingAt(code);
      if (television) join({ watch: true });
      else if (token) join({ token });
      else if (watching) join({ name: watching.name });
      else if (quickStart) seatBots(join({ name: quickStart.name }), quickStart.bots);
      info.value = found;
    } catch (error) {
      failure.value = error;
    }
  };
  useEffect(() => {
    arrive();
    return () => session.value?.close();
  }, []);

  if (failure.value) {
    const isGone = isNotFound(failure.value);
    return (
      <DeadEnd
        text={explainFailure(failure.value)}
        way={isGone ? undefined : [t().trouble.retry, arrive]}
      />
    );
  }
  if (!info.value) return null;
  const current = session.value;
  const ended = current?.ended.value;
  if (current && !ended) return <>{children(current, info.value)}</>;
  if (!current || ended === "unknown_token" || ended === "bad_name") {
    return (
      <>
        <NameForm
          code={code}
          problem={ended === "bad_name" ? t().errors.bad_name : ""}
          join={join}
        />
        {help}
      </>
    );
  }
  const startOver = () => {
    session.value = null;
  };
  const way: Way =
    ended === "replaced"
      ? [t().trouble.playHere, () => join({ token: current.token })]
      : [t().trouble.joinAgain, startOver];
  return (
    <DeadEnd
      text={(ended && t().errors[ended]) ?? t().errors.other}
      way={ended === "unknown_table" ? undefined : way}
    />
  );
}
