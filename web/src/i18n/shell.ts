// The server puts these into the page, for chat apps and for browsers that do not run it.
import type { InEveryLanguage } from "./languages";

export const SHELL: InEveryLanguage<Record<"title" | "description" | "noscript", string>> = {
  en: {
    title: "Come and play Cheppalle!",
    description: "Nerts, the race of solitaires. No account, no install.",
    noscript: "Cheppalle needs JavaScript.",
  },
  it: {
    title: "Vieni a giocare a Cheppalle!",
    description: "Il solitario in cui si fa a gara. Senza account e senza app.",
    noscript: "Cheppalle ha bisogno di JavaScript.",
  },
};
