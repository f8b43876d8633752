import { useSignal } from "@preact/signals";
import { dateOf } from "../../device/dates";
import { askToPersist } from "../../device/offline";
import { more, t } from "../../i18n";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { DownloadButton } from "../../ui/download-button";
import { FileButton } from "../../ui/file-button";
import { addData, dataIn, gatherData } from "./transfer";

async function dataFile(): Promise<File> {
  askToPersist();
  const name = `cheppalle-${dateOf()}.json`;
  return new File([JSON.stringify(await gatherData())], name, { type: "application/json" });
}

export function DataDialog() {
  const words = more().data;
  const problem = useSignal("");
  const loaded = useSignal("");
  const load = async (file: File) => {
    const found = await dataIn(file);
    problem.value = typeof found === "string" ? found : "";
    if (typeof found === "string") return;
    try {
      await addData(found);
      askToPersist();
      loaded.value = words.loaded(found.games.length, found.seats.length);
    } catch {
      problem.value = words.noRoom;
    }
  };
  // Settings are read when the page starts.
  const restart = () => location.reload();
  if (loaded.value) {
    return (
      <Dialog title={t().titles.data} close={restart}>
        <div class="stack">
          <p role="status">{loaded.value}</p>
          <Button kind="primary" action="done" onClick={restart}>
            {t().house.done}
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
        <DownloadButton kind="primary" action="save-data" file={dataFile}>
          {words.save}
        </DownloadButton>
        <FileButton icon="load" open={load}>
          {words.load}
        </FileButton>
        <p class="problem" role="alert">
          {problem.value}
        </p>
        <p class="small">{words.loading}</p>
      </div>
    </Dialog>
  );
}
