import { count, words } from "../../../i18n";
import { t as below } from "../words";

export const t = words(below, {
  en: {
    player: "Player",
    none: "No hand has ended at this table yet.",
    winCount: "Wins",
    average: "Average per hand",
    best: "Best hand",
    chart: "Average per hand, match by match",
    match: (number: number) => `Match ${number}`,
    wonBy: (names: string) => `Won by ${names}`,
    status: { playing: "In progress", finished: "A draw", ended: "Ended early" },
    headToHead: "Head to head",
    draws: (n: number) => count(n, "draw"),
    headToHeadWhy: "Finished matches in which each ended ahead of the other.",
    csv: "Download as CSV",
  },
  it: {
    player: "Nome",
    none: "A questo tavolo non è ancora finita una mano.",
    winCount: "Vittorie",
    average: "Media a mano",
    best: "Mano migliore",
    chart: "Media a mano, partita per partita",
    match: (number) => `Partita ${number}`,
    wonBy: (names) => `Vinta da ${names}`,
    status: { playing: "In corso", finished: "Pareggio", ended: "Interrotta" },
    headToHead: "Testa a testa",
    draws: (n) => count(n, "pareggio", "pareggi"),
    headToHeadWhy: "Quante partite ciascuno ha chiuso davanti all’altro.",
    csv: "Scarica in CSV",
  },
});
