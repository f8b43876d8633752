import { words } from "../../i18n";
import { t as below } from "../../widgets/characters/words";

export const t = words(below, {
  en: {
    soFar: (lead: string) => `Daily deal: so far ${lead} against the bots’ average.`,
    doesNotCount: "Your first try is the one that counts.",
    whichTry: (day: string, n: number, isPractice: boolean) =>
      `Daily deal, ${day}: ${n > 1 ? `try ${n}` : "first try"}${isPractice ? ", for practice" : ""}`,
    hasBeaten: (name: string) => `You have beaten ${name}!`,
    calendar: "See your calendar",
    unsaved: "This hand is not in your progress: the browser’s storage is full or blocked.",
    unreviewed: "The coach did not answer, so your progress has only this hand’s score.",
  },
  it: {
    soFar: (lead) => `Sfida del giorno: finora ${lead} rispetto alla media dei bot.`,
    doesNotCount: "Conta solo il primo tentativo.",
    whichTry: (day, n, isPractice) =>
      `Sfida del ${day}: ${n}º tentativo${isPractice ? ", per allenarti" : ""}`,
    hasBeaten: (name) => `Hai battuto ${name}!`,
    calendar: "Guarda il calendario",
    unsaved: "Questa mano non è nei tuoi progressi: la memoria del browser è piena o bloccata.",
    unreviewed:
      "L’analisi non è arrivata: nei tuoi progressi c’è solo il punteggio di questa mano.",
  },
});
