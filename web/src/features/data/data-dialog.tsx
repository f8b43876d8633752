import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { dateOf } from "../../device/dates";
import { askToPersist } from "../../device/offline";
import { saveFile } from "../../device/platform";
import { more, t } from "../../i18n";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { FileButton } from "../../ui/file-button";
import { useNotices } from "../../ui/notices";
import { Progress } from "../../ui/progress";
import { BadData } from "./file";
import { loadData, saveData } from "./transfer";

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
      return problemOf(error, { kind: "unread", text: more().data.unread });
    }
    const file = new File([data], `cheppalle-${dateOf()}.json`, { type: "application/json" });
    return saveFile(file).then(
      () => null,
      ({ name }) =>
        name === "AbortError" ? null : { kind: "problem", text: t().trouble.notSaved },
    );
  };

const loading =
  (file: File): Job =>
  (onProgress) =>
    loadData(file, onProgress).then(
      ({ games, seats, pads }) => ({
        kind: "loaded",
        text: more().data.loaded(games, seats, pads),
      }),
      (error) => problemOf(error, { kind: "problem", text: more().data.noRoom }),
    );

export function DataDialog() {
  const [words, notices] = [more().data, useNotices()];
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
      <Dialog title={t().titles.data} close={restart}>
        <div class="stack">
          <p role="status">{text}</p>
          <Button kind="primary" action="done" onClick={restart}>
            {more().house.done}
          </Button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={t().titles.data}>
      <div class="stack">
        <p>{words.what}</p>
        <p class="waiting">{words.warning}</p>
        <Button
          kind="primary"
          icon="save"
          action="save-data"
          onClick={() => run(words.saving, saving(true))}
        >
          {words.save}
        </Button>
        <FileButton icon="load" open={(file) => run(t().trouble.loading, loading(file))}>
          {words.load}
        </FileButton>
        {work.value && <Progress {...work.value} />}
        <p class="problem" role="alert">
          {text}
        </p>
        {kind === "unread" && (
          <Button action="save-rest" onClick={() => run(words.saving, saving(false))}>
            {words.saveRest}
          </Button>
        )}
        {!work.value && <p class="small">{words.loading}</p>}
      </div>
    </Dialog>
  );
}
