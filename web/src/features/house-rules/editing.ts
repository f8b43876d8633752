import type { Rules } from "../../protocol/messages";
import type { AtTable } from "../../session/at-table";

export interface Editing extends AtTable {
  rules: Rules;
  change: (rules: Rules) => void;
}

export const keysOf = <T extends object>(object: T) => Object.keys(object) as (keyof T & string)[];
