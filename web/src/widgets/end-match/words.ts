import { words } from "../../i18n";
import { t as below } from "../words";

export const t = words(below, {
  en: {
    endMatch: "End the match",
    endMatchTitle: "End this match?",
    endMatchWhy:
      "Nobody wins it, and everyone goes back to the lobby. Its finished hands stay in the standings; a hand in play is dropped.",
    endDailyWhy:
      "Only the first try at a daily deal counts, and one that you end stays unfinished.",
    toLobby: "Back to the lobby",
  },
  it: {
    endMatch: "Interrompi la partita",
    endMatchTitle: "Interrompere la partita?",
    endMatchWhy:
      "Non vince nessuno e si torna alla sala d’attesa. Le mani concluse restano in classifica; quella in corso si annulla.",
    endDailyWhy:
      "Nella sfida del giorno conta solo il primo tentativo, e se lo interrompi resta incompleto.",
    toLobby: "Torna alla sala d’attesa",
  },
});
