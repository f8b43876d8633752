// For whoever runs the server: a tunnel for friends far away, and which address the link has.
import { useSignal } from "@preact/signals";
import { operatorKey } from "../../device/secrets";
import { t } from "../../i18n";
import type { HostingState } from "../../protocol/messages";
import { explainFailure, HttpError } from "../../session/failures";
import type { HostingChange, Invitation } from "../../session/source";
import { Button } from "../../ui/button";
import { useNotices } from "../../ui/notices";
import { useQuestion } from "../../ui/question";
import { useRepeat } from "../../ui/use-repeat";

const [WAITING_MS, SETTLED_MS] = [700, 5000];

type Change = (change: HostingChange) => void;

export function Hosting({ access, info, refreshInfo }: Invitation) {
  const notices = useNotices();
  const state = useSignal<HostingState | "not operator" | null>(null);
  const key = operatorKey();
  const ask = async (change: HostingChange) => {
    if (!key || state.value === "not operator") return;
    const [before, found] = [state.value, await access.hosting({ ...change, key })];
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
  if (info.reach === "internet" || (key && !state.value)) return null;
  const words = t().hosting;
  return (
    <>
      {hosting && hosting.addresses.length > 1 && (
        <Addresses addresses={hosting.addresses} link={info.link} change={change} />
      )}
      {hosting && !hosting.install ? (
        <div class="hosting">
          <Button icon="globe" action="share" onClick={() => change({ share: true })}>
            {words.open}
          </Button>
          <p class="small">{words.warning}</p>
        </div>
      ) : (
        <details class="small">
          <summary>{words.farTitle}</summary>
          <p>{hosting ? words.install : words.askOperator}</p>
          <code>{hosting?.install ?? "cheppalle --share"}</code>
          {!hosting && <p>{key ? words.wrongKey : words.orWithKey}</p>}
        </details>
      )}
    </>
  );
}

function Tunnel({ hosting: { url, problem }, change }: { hosting: HostingState; change: Change }) {
  const [ask, question] = useQuestion();
  const words = t().hosting;
  const act = () => change({ share: false });
  const stop = () =>
    url ? ask({ title: words.stopTitle, text: words.stopWhy, yes: words.stop, act }) : act();
  return (
    <div class="hosting">
      <p class={problem ? "problem" : "small"} role="status">
        {problem ? words.failing : url ? words.isOpen : words.opening}
      </p>
      {problem && <code>{problem}</code>}
      <Button kind="quiet" action="stop-sharing" onClick={stop}>
        {words.stop}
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
      {t().hosting.address}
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
