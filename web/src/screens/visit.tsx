// From an invitation link to a seat, and what to say when there is none to be had.
import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { settings } from "../device/settings";
import { t } from "../i18n";
import { HttpError, tableInfo } from "../net/api";
import type { Join, TableInfo } from "../net/protocol";
import { heldSeats, tokenToReturnWith, watchingAt } from "../net/seats";
import { Session } from "../net/session";
import { HelpDialogs } from "./help";
import { Button, HelpButtons, Link, Page } from "./parts";
import { Seated } from "./seated";

/** Tables just made by "Play against bots", which skip the question of a name. */
export const quickStarts = new Map<string, { name: string; bots: number[] }>();

export function explainFailure(error: unknown): string {
  const status = error instanceof HttpError ? error.status : 0;
  if (status === 404) return t().errors.unknown_table ?? "";
  return status === 429 ? t().trouble.busy : t().trouble.network;
}

export function Visit({ code, television }: { code: string; television: boolean }) {
  const info = useSignal<TableInfo | null>(null);
  const failure = useSignal<unknown>(null);
  const session = useSignal<Session | null>(null);

  const join = (request: Omit<Join, "type">) => {
    session.value?.close();
    session.value = new Session(code, { type: "join", ...request });
    return session.value;
  };
  const arrive = async () => {
    failure.value = null;
    try {
      const [found, token] = await Promise.all([tableInfo(code), tokenToReturnWith(code)]);
      const quick = quickStarts.get(code);
      const watching = watchingAt(code);
      quickStarts.delete(code);
      if (television) join({ watch: true });
      else if (token) join({ token });
      else if (watching) join({ name: watching.name });
      else if (quick) seatBots(join({ name: quick.name }), quick.bots);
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
    const isGone = failure.value instanceof HttpError && failure.value.status === 404;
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
  if (current && !ended)
    return <Seated session={current} info={info.value} television={television} />;
  if (!current || ended === "unknown_token" || ended === "bad_name") {
    return (
      <NameForm code={code} problem={ended === "bad_name" ? t().errors.bad_name : ""} join={join} />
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

function seatBots(session: Session, levels: number[]): void {
  const stop = session.observe((message) => {
    if (message.type !== "view") return;
    stop();
    for (const level of levels) session.send({ type: "add_bot", level });
  });
}

interface NameFormProps {
  code: string;
  problem?: string;
  join: (request: Omit<Join, "type">) => void;
}

function NameForm({ code, problem, join }: NameFormProps) {
  const field = useRef<HTMLInputElement>(null);
  const elsewhere = heldSeats().find((seat) => seat.code === code);
  useLayoutEffect(() => field.current?.select(), []);
  const sit = (event: Event) => {
    event.preventDefault();
    settings.name.value = field.current?.value.trim() ?? "";
    join({ name: settings.name.value });
  };
  return (
    <Page kind="narrow">
      <p class="eyebrow">{t().invitation.table(code)}</p>
      <h1>{t().invitation.title}</h1>
      <form class="field stacked" onSubmit={sit}>
        <label for="name">{t().invitation.name}</label>
        <input
          ref={field}
          id="name"
          type="text"
          required
          maxLength={24}
          autocomplete="nickname"
          enterkeyhint="go"
          defaultValue={elsewhere ? "" : settings.name.peek()}
        />
        <button type="submit" class="button primary large">
          {t().invitation.sit}
        </button>
      </form>
      <p class="problem" role="alert">
        {problem}
      </p>
      {elsewhere && (
        <Button action="continue" onClick={() => join({ token: elsewhere.token })}>
          {t().invitation.continueAs(elsewhere.name)}
        </Button>
      )}
      <div class="row">
        <HelpButtons />
      </div>
      <HelpDialogs />
    </Page>
  );
}

type Way = [label: string, act: () => void];

export function DeadEnd({ text, way }: { text: string; way?: Way }) {
  return (
    <Page kind="narrow">
      <h1 class="sentence">{text}</h1>
      {way && (
        <Button kind="primary large" action="again" onClick={way[1]}>
          {way[0]}
        </Button>
      )}
      <Link to="/" kind="button">
        {t().home.title}
      </Link>
    </Page>
  );
}
