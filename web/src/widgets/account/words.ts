import { words } from "../../i18n";
import { t as below } from "../characters/words";

export const t = words(below, {
  en: {
    parts: { deal: "The deal", pace: "Pace", choices: "Choices", chance: "Chance" },
    leadInAll: "In all",
    partsMean:
      "Against the others’ average. The deal is what these cards were worth, and chance is how the play fell out.",
  },
  it: {
    parts: { deal: "Le carte", pace: "Ritmo", choices: "Scelte", chance: "Il caso" },
    leadInAll: "Totale",
    partsMean:
      "Rispetto alla media degli altri. Le carte sono quanto valeva la smazzata, il caso è come è girata la mano.",
  },
});
