import { words } from "../../i18n";
import { t as below } from "../characters/words";

export const t = words(below, {
  en: {
    parts: { deal: "The deal", pace: "Pace", choices: "Choices", chance: "Chance" },
    leadInAll: "Lead",
  },
  it: {
    parts: { deal: "Le carte", pace: "Ritmo", choices: "Scelte", chance: "Il caso" },
    leadInAll: "Distacco",
  },
});
