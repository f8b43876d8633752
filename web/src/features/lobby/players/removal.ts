import type { View } from "../../../protocol/messages";
import type { Question } from "../../../ui/question";
import { t } from "./words";

/** The host removes only those who came after them. */
export const mayRemove = (view: View, member: number | null): boolean =>
  view.is_host &&
  (member === null ||
    (member !== view.member && (view.operator || (view.member ?? Infinity) < member)));

export function removalQuestion(name: string, act: () => void): Question {
  return { title: t().confirmRemove(name), text: t().removeWhy, yes: t().removeYes, act };
}
