import { t } from "../i18n";
import { BadRecord } from "../replay/hand";
import { handsInFile, LARGEST_FILE_MB, replaySource } from "../replay/source";
import { Icon } from "./icons";
import { overlay } from "./navigation";

/** The file is read in the browser, and goes nowhere. */
export function OpenRecord({ complain }: { complain: (problem: string) => void }) {
  const words = t().replay;
  const open = async (field: HTMLInputElement) => {
    const file = field.files?.[0];
    if (!file) return;
    try {
      const hands = file.size > LARGEST_FILE_MB * 1e6 ? null : await handsInFile(file);
      complain(!hands ? words.tooLarge(LARGEST_FILE_MB) : hands.length ? "" : words.noHands);
      if (!hands?.length) return;
      replaySource.value = { hands, start: { hand: 0, seat: 0, ms: 0 } };
      overlay.value = "replay";
    } catch (error) {
      complain(words.badFile(error instanceof BadRecord ? error.line : 1));
    } finally {
      field.value = "";
    }
  };
  return (
    <label class="button quiet file">
      <Icon name="play" />
      {words.open}
      <input type="file" onChange={(event) => open(event.currentTarget)} />
    </label>
  );
}
