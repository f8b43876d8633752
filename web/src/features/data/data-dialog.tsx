import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { askToPersist } from "../../device/offline";
import { saveFile } from "../../device/platform";
import { Alert } from "../../ui/alert";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { FileButton } from "../../ui/file-button";
import { notices } from "../../ui/notices";
import { Progress } from "../../ui/progress";
import { BadData } from "./file";
import { dataFile, loadData, saveData } from "./transfer";
import { t } from "./words";

interface Outcome {
  kind: "problem" | "unread" | "loaded";
  text: string;
}

type Job = (onProgress: (share: number) => void) => Promise<Outcome | null>;

const problemOf = (error: unknown, otherwise: Outcome): Outcome =>
  error instanceof BadData ? { kind: "problem", text: error.message } : otherwise;

const saving =
  (isWhole: boolean): Job =>
  async (onProgress) => {
    let data: Blob;
    try {
      data = await saveData(onProgress, isWhole);
    } catch (error) {
      return problemOf(error, { kind: "unread", text: t().unread });
    }
    return saveFile(dataFile(data)).then(
      () => null,
      ({ name }) => (name === "AbortError" ? null : { kind: "problem", text: t().notSaved }),
    );
  };

const loading =
  (file: File): Job =>
  (onProgress) =>
    loadData(file, onProgress).then(
      ({ games, seats, pads }) => ({
        kind: "loaded",
        text: t().loaded(games, seats, pads),
      }),
      (error) => problemOf(error, { kind: "problem", text: t().noRoom }),
    );

export function DataDialog() {
  const work = useSignal<{ label: string; share: number | null } | null>(null);
  const outcome = useSignal<Outcome | null>(null);
  const isOpen = useRef(true);
  useEffect(
    () => () => {
      isOpen.current = false;
    },
    [],
  );
  const run = async (label: string, job: Job) => {
    if (work.value) return;
    askToPersist();
    [work.value, outcome.value] = [{ label, share: null }, null];
    outcome.value = await job((share) => {
      work.value = { label, share };
    });
    work.value = null;
    if (outcome.value && !isOpen.current) notices.notify(outcome.value.text);
  };
  const { kind, text } = outcome.value ?? {};
  // Settings are read when the page starts.
  const restart = () => location.reload();
  if (kind === "loaded") {
    return (
      <Dialog title={t().title} close={restart} isStack>
        <p role="status">{text}</p>
        <Button kind="primary" action="done" onClick={restart}>
          {t().done}
        </Button>
      </Dialog>
    );
  }
  return (
    <Dialog title={t().title} isStack>
      <p>{t().what}</p>
      <p class="callout">{t().warning}</p>
      <Button
        kind="primary"
        icon="save"
        action="save-data"
        onClick={() => run(t().saving, saving(true))}
      >
        {t().saveToFile}
      </Button>
      <FileButton icon="load" open={(file) => run(t().loading, loading(file))}>
        {t().load}
      </FileButton>
      {work.value && <Progress {...work.value} />}
      <Alert>{text}</Alert>
      {kind === "unread" && (
        <Button action="save-rest" onClick={() => run(t().saving, saving(false))}>
          {t().saveRest}
        </Button>
      )}
      {!work.value && <p class="small">{t().whatLoadingDoes}</p>}
    </Dialog>
  );
}
