import { CHARACTERS } from "../../protocol/messages";
import { Emblem } from "../emblem";
import { t } from "./words";

export const nameOfLevel = (level: number): string => CHARACTERS[level - 1]?.[0] ?? "";

export const styleOfLevel = (level: number): string => t().styles[level - 1] ?? "";

export function Portrait({ level }: { level: number }) {
  return <Emblem name={CHARACTERS[level - 1]?.[1] ?? ""} back={level % 6} />;
}
