import type { RecordedHand } from "./hand";
import { readRecord, textOf } from "./reading";
import { timeline } from "./timeline";

export async function handsInFile(file: File): Promise<RecordedHand[]> {
  const hands = readRecord(textOf(await file.arrayBuffer()));
  // Played through now, so that an illegal move is reported before anything is shown.
  for (const hand of hands) timeline(hand);
  return hands;
}
