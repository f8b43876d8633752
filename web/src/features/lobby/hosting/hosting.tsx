// For whoever runs the server: a tunnel for friends far away, and which address the link has.
import { useSignal } from "@preact/signals";
import type { HostingState } from "../../../protocol/messages";
import { explainFailure, HttpError } from "../../../session/failures";
import type { HostingChange } from "../../../session/server/api";
import { changeHosting } from "../../../session/server/api";
import type { Invitation } from "../../../session/source";
import { Button } from "../../../ui/button";
import { notices } from "../../../ui/notices";
import { useQuestion } from "../../../ui/question";
import { useRepeat } from "../../../ui/use-repeat";
import { FarAway } from "../far-away";
import * as css from "./hosting.module.css";
import { t } from "./words";

const [WAITING_MS, SETTLED_MS] = [700, 5000];

type HostingProps = Invitation & { operatorKey: string };
type Change = (change: HostingChange) => void;

export function Hosting({ info, refreshInfo, operatorKey: key }: HostingProps) {
  const state = useSignal<HostingState | "not operator" | null>(null);

  const ask = async (change: HostingChange) => {
    if (state.value === "not operator") return;
    const [before, found] = [state.value, await changeHosting({ ...change, key })];
    state.value = found;
    if (change.address || found.url !== (before?.url ?? null)) refreshInfo();
  };
  const change: Change = (wanted) =>
    ask(wanted).catch((error) => notices.notify(explainFailure(error)));
  const look = () =>
    ask({}).catch((error) => {
      if (error instanceof HttpError && error.status === 403) state.value = "not operator";
    });
  const hosting = state.value === "not operator" ? null : state.value;
  useRepeat(look, hosting?.sharing && !hosting.url ? WAITING_MS : SETTLED_MS);

  if (hosting?.sharing) return <Tunnel hosting={hosting} change={change} />;
  if (info.reach === "internet" || !state.value) return null;
  return (
    <>
      {hosting && hosting.addresses.length > 1 && (
        <Addresses addresses={hosting.addresses} link={info.link} change={change} />
      )}
      {!hosting ? (
        <FarAway why={t().wrongKey} />
      ) : !hosting.install ? (
        <div class={css.hosting}>
          <Button icon="globe" action="share" onClick={() => change({ share: true })}>
            {t().open}
          </Button>
          <p class="small">{t().warning}</p>
        </div>
      ) : (
        <details class="small">
          <summary>{t().farTitle}</summary>
          <p>{t().install}</p>
          <code>{hosting.install}</code>
        </details>
      )}
    </>
  );
}

function Tunnel({ hosting: { url, problem }, change }: { hosting: HostingState; change: Change }) {
  const [ask, question] = useQuestion();
  const act = () => change({ share: false });
  const stop = () =>
    url ? ask({ title: t().stopTitle, text: t().stopWhy, yes: t().stop, act }) : act();
  return (
    <div class={css.hosting}>
      <p class={problem ? "problem" : "small"} role="status">
        {problem ? t().failing : url ? t().isOpen : t().opening}
      </p>
      {problem && <code>{problem}</code>}
      <Button kind="quiet" action="stop-sharing" onClick={stop}>
        {t().stop}
      </Button>
      {question}
    </div>
  );
}

function Addresses({
  addresses,
  link,
  change,
}: {
  addresses: string[];
  link: string;
  change: Change;
}) {
  const shown = new URL(link).hostname;
  return (
    <label class="switch small">
      {t().address}
      <select
        name="address"
        value={shown}
        onChange={(event) => change({ address: event.currentTarget.value })}
      >
        {[...new Set([...addresses, shown])].map((address) => (
          <option key={address} value={address}>
            {address}
          </option>
        ))}
      </select>
    </label>
  );
}
