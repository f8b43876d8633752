import { useSignal } from "@preact/signals";
import { askToPersist, canKeep } from "../../device/offline";
import { hasServer, linkedServer } from "../../device/site";
import { decimal, t } from "../../i18n";
import type { Engine } from "../../session/engine/engine";
import { ENGINE_BYTES } from "../../session/engine/files";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { Progress } from "../../ui/progress";

const isPhoneTab = () => matchMedia("(pointer: coarse) and (display-mode: browser)").matches;

export function KeepOffline({ engine }: { engine: Engine }) {
  const state = useSignal<"idle" | "keeping" | "tried">("idle");
  const [progress, failure, words] = [engine.progress.value, engine.failure.value, t().offline];
  const keep = async () => {
    state.value = "keeping";
    askToPersist();
    await engine.keep();
    state.value = "tried";
  };
  if (failure?.problem === "unsupported") {
    const way = hasServer ? words.staysOnServer : linkedServer ? words.tryServer : "";
    return (
      <p class="problem" role="alert">
        {`${words.unsupported} ${way}`}
      </p>
    );
  }
  if (progress !== null || state.value === "keeping") {
    return <Progress label={words.fetching} share={progress} />;
  }
  if (engine.isKept.value) {
    return (
      <p class="kept" role="status">
        <Icon name="tick" /> {words.kept}
        {isPhoneTab() && <small>{words.addToHome}</small>}
      </p>
    );
  }
  const problem = failure ? words.unreachable : state.value === "tried" && words.notKept;
  const isOffered = canKeep() && engine.isKept.value === false && (hasServer || problem);
  return (
    <>
      {isOffered && (
        <Button kind="quiet" icon="phone" action="keep-offline" onClick={keep}>
          {`${words.keep} (${decimal(ENGINE_BYTES / 1e6, 1)}\u00a0MB)`}
        </Button>
      )}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
