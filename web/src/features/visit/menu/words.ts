import { words } from "../../../i18n";
import { t as below } from "../words";

export const t = words(below, {
  en: {
    leaveForNow: "Leave for now",
    pause: "Pause",
    leave: "Leave the table",
    leaveTitle: "Leave this match?",
    leaveWhy: "The others play on. If you come back before it ends, your points are waiting.",
  },
  it: {
    leaveForNow: "Esci per ora",
    pause: "Pausa",
    leave: "Lascia il tavolo",
    leaveTitle: "Lasciare la partita?",
    leaveWhy: "Il gioco continua. Se torni prima della fine, ritrovi i tuoi punti.",
  },
});
