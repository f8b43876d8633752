import { t } from "../../i18n";
import type { RecordedHand } from "../../rules/record/hand";
import { BadRecord } from "../../rules/record/hand";
import { Icon } from "../../ui/icon";

const LARGEST_FILE_MB = 50;

interface OpenRecordProps {
  watch: (hands: RecordedHand[]) => void;
  complain: (problem: string) => void;
}

/** The hands in a file, or what is wrong with it. It is read in the browser, and goes nowhere. */
async function read(file: File): Promise<RecordedHand[] | string> {
  const words = t().replay;
  if (file.size > LARGEST_FILE_MB * 1e6) return words.tooLarge(LARGEST_FILE_MB);
  const reader = await import("../../rules/record/file").catch(() => null);
  if (!reader) return t().trouble.network;
  try {
    const hands = await reader.handsInFile(file);
    return hands.length ? hands : words.noHands;
  } catch (error) {
    return words.badFile(error instanceof BadRecord ? error.line : 1);
  }
}

export function OpenRecord({ watch, complain }: OpenRecordProps) {
  const open = async (field: HTMLInputElement) => {
    const file = field.files?.[0];
    if (!file) return;
    const found = await read(file);
    field.value = "";
    complain(typeof found === "string" ? found : "");
    if (typeof found !== "string") watch(found);
  };
  return (
    <label class="button quiet file">
      <Icon name="play" />
      {t().replay.open}
      <input type="file" onChange={(event) => open(event.currentTarget)} />
    </label>
  );
}
