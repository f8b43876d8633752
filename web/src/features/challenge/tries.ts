// Tries at a challenge are counted across tables, since its link can be opened again.
import { withOriginalPath } from "../../device/copies";
import { addToSoloHistory, soloHistory } from "../../device/solo-history";
import type { Challenge } from "./link";

const prefixOf = ({ deal, hand }: Challenge) => `${deal}/${hand} `;

export const triesAt = (challenge: Challenge): string[] =>
  soloHistory().tries.filter((each) => each.startsWith(prefixOf(challenge)));

/** Returns its number, from 1. Noting it again changes nothing. */
export function noteTry(challenge: Challenge, path: string, match: number): number {
  const id = `${prefixOf(challenge)}${withOriginalPath(path)}/${match}`;
  addToSoloHistory({ tries: [id] });
  return triesAt(challenge).map(withOriginalPath).indexOf(id) + 1;
}
