import type { Observer } from "../../session/session";
import { keepUntranslated } from "../../ui/translated-text";

/** Tells the page which words are people's names. */
export const protectNames: Observer = (event) => {
  if (event.type === "knocking") keepUntranslated([event.name, ...event.approvers]);
  if (event.type !== "view") return;
  const { seats, members, knocks, result } = event;
  const people = [...seats, ...members, ...knocks, ...(result?.players ?? [])];
  keepUntranslated(people.map(({ name }) => name));
};
