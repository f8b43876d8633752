// The bots, and games against them.
import { count, words } from "../../i18n";
import type { Rules } from "../../protocol/messages";
import { t as below } from "../words";

export const t = words(below, {
  en: {
    gamesUnread: "The browser would not read the games on this device. Nothing has been deleted.",
    fetchingEngine: "Downloading the game…",
    botGame: (levels: number[], hasHouseRules: boolean) =>
      `${count(levels.length, "bot")} · level ${[...new Set(levels)].join(", ")}${hasHouseRules ? " · house rules" : ""}`,
    length: ({ hands, hands_to_win: wins, target }: Rules) =>
      hands ? count(hands, "hand") : `to ${wins ? count(wins, "win") : target}`,
    dailyDeal: "Daily deal",
    newDeal: "New game",
    styles: [
      "Still half asleep, and misses plenty.",
      "Pounds through the stock, and is slow with a card.",
      "Simmers at first, and ends at the boil.",
      "A little tipsy: quick runs, long pauses.",
      "Hoards long work piles until the end is near.",
      "In no hurry to call while there are points to be had.",
      "Sprints through the last cards, and calls at once.",
      "Prickly: keeps back the card that you are waiting for.",
      "Twice as quick when you want the same place.",
      "Has the next card ready before yours has landed.",
    ],
    nextRival: (name: string) => `Next rival: ${name}`,
    beaten: (n: number, all: number) => `${n} of ${all} beaten`,
    playRival: (name: string) => `Play ${name}`,
    allBeaten: "You have beaten all ten",
  },
  it: {
    gamesUnread:
      "Impossibile leggere le partite su questo dispositivo. Non è stato cancellato niente.",
    fetchingEngine: "Download del gioco…",
    botGame: (levels, hasHouseRules) =>
      `${levels.length} bot · livello ${[...new Set(levels)].join(", ")}${hasHouseRules ? " · regole della casa" : ""}`,
    length: ({ hands, hands_to_win: wins, target }) =>
      hands
        ? count(hands, "mano", "mani")
        : `a ${wins ? count(wins, "vittoria", "vittorie") : target}`,
    dailyDeal: "Sfida del giorno",
    newDeal: "Nuova partita",
    styles: [
      "Non è ancora del tutto sveglia, e le sfugge parecchio.",
      "Pesta il mazzo senza sosta, ma con le carte va piano.",
      "Parte a fuoco lento e finisce in ebollizione.",
      "Un po’ brillo: scatti improvvisi e lunghe pause.",
      "Accumula colonne lunghe e le svuota solo alla fine.",
      "Finché ci sono punti da fare, non ha fretta di chiudere.",
      "Fa le ultime carte di corsa e chiude subito.",
      "Spinoso: si tiene la carta che stai aspettando.",
      "Se punti al suo stesso posto, va al doppio della velocità.",
      "Ha già in mano la carta che viene dopo la tua.",
    ],
    nextRival: (name) => `Prossimo rivale: ${name}`,
    beaten: (n, all) => `battuti ${n} su ${all}`,
    playRival: (name) => `Sfida ${name}`,
    allBeaten: "Li hai battuti tutti e dieci",
  },
});
