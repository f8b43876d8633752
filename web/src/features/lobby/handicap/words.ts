import { words } from "../../../i18n";
import { t as below } from "../../../widgets/options/words";

export const t = words(below, {
  en: {
    suggest: "Suggest from the standings",
    alreadyEven: "Going by the standings, this player needs no handicap.",
  },
  it: {
    suggest: "Calcola in base alla classifica",
    alreadyEven: "Stando alla classifica, qui non serve nessun handicap.",
  },
});
