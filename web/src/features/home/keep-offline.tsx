import { useSignal } from "@preact/signals";
import { askToPersist, canKeep } from "../../device/offline";
import { hasServer, linkedServer } from "../../device/site";
import { decimal } from "../../i18n";
import { ENGINE_BYTES } from "../../session/engine/files";
import { engine } from "../../session/engine/python";
import { Alert } from "../../ui/alert";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { Progress } from "../../ui/progress";
import * as css from "./home.module.css";
import { t } from "./words";

const isPhoneTab = () => matchMedia("(pointer: coarse) and (display-mode: browser)").matches;

/** Whether the game will open with no network. With `offers`, also the way to make it so. */
export function KeepOffline({ offers }: { offers?: boolean }) {
  const state = useSignal<"idle" | "keeping" | "tried">("idle");
  const [progress, failure] = [engine.progress.value, engine.failure.value];
  const keep = async () => {
    state.value = "keeping";
    askToPersist();
    await engine.keep();
    state.value = "tried";
  };
  if (failure?.problem === "unsupported") {
    const way = hasServer ? t().offline.staysOnServer : linkedServer ? t().offline.tryServer : "";
    return <Alert>{`${t().engine.unsupported} ${way}`}</Alert>;
  }
  if (progress !== null || state.value === "keeping") {
    return <Progress label={t().fetchingEngine} share={progress} />;
  }
  if (engine.isKept.value) {
    return (
      <p class={css.kept} role="status">
        <Icon name="tick" /> {t().offline.kept}
        {isPhoneTab() && <small>{t().offline.addToHome}</small>}
      </p>
    );
  }
  const problem = failure ? t().engine.unreachable : state.value === "tried" && t().offline.notKept;
  const isOffered =
    canKeep() && engine.isKept.value === false && (problem || (hasServer && offers));
  return (
    <>
      {isOffered && (
        <Button icon="phone" action="keep-offline" onClick={keep}>
          {`${t().offline.keep} (${decimal(ENGINE_BYTES / 1e6, 1)}\u00a0MB)`}
        </Button>
      )}
      {problem && <Alert>{problem}</Alert>}
    </>
  );
}
