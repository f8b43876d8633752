import { useSignal } from "@preact/signals";
import { saveFile } from "../device/platform";
import { Alert } from "./alert";
import { Button } from "./button";
import { t } from "./words";

interface DownloadProps {
  file: () => Promise<File>;
  kind?: string;
  action: string;
  children: string;
}

/** Not a link: the browser would save a busy server's refusal as the file, and say nothing. */
export function DownloadButton({ file, kind = "", action, children }: DownloadProps) {
  const state = useSignal<"idle" | "waiting" | "failed">("idle");
  const download = async () => {
    if (state.value === "waiting") return;
    state.value = "waiting";
    try {
      await saveFile(await file());
      state.value = "idle";
    } catch (error) {
      state.value = (error as Error).name === "AbortError" ? "idle" : "failed";
    }
  };
  return (
    <>
      <Button kind={kind} icon="save" action={action} onClick={download}>
        {state.value === "waiting" ? t().loading : children}
      </Button>
      {state.value === "failed" && <Alert>{t().notSaved}</Alert>}
    </>
  );
}
