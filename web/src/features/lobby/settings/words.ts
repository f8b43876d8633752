import { words } from "../../../i18n";
import { t as below } from "../words";

export const t = words(below, {
  en: {
    pauseOnDrop: "Pause when anyone loses their connection",
    takeTurns: "At a full table, the last-placed make way",
    locked: "Newcomers must knock",
    listed: "List this table on the home page",
    listedWhy:
      "Listing makes its names, scores and records public to anyone who can reach this server. From then on, newcomers are guests.",
  },
  it: {
    pauseOnDrop: "Metti in pausa se cade una connessione",
    takeTurns: "A tavolo pieno, chi arriva ultimo cede il posto",
    locked: "Chi arriva deve bussare",
    listed: "Mostra il tavolo nella pagina iniziale",
    listedWhy:
      "Nomi, punteggi e partite saranno visibili a chiunque apra questo sito. Da quel momento chi arriva è ospite.",
  },
});
