import { t } from "../../i18n";
import type { View } from "../../protocol/messages";
import type { Question } from "../../ui/question";

/** The host removes only those who came after them. */
export const mayRemove = (view: View, member: number | null): boolean =>
  view.is_host &&
  (member === null ||
    (member !== view.member && (view.operator || (view.member ?? Infinity) < member)));

export function removalQuestion(name: string, act: () => void): Question {
  const words = t().lobby;
  return { title: words.confirmRemove(name), text: words.removeWhy, yes: words.removeYes, act };
}
