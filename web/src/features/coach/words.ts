import { count, words } from "../../i18n";
import { t as below } from "../../widgets/words";

export const t = words(below, {
  en: {
    thinking: "Going through the hand…",
    points: "points",
    pace: "a card",
    races: "races won and lost",
    par: (mean: string, low: string, high: string) =>
      `On this deal, at this pace, the expert averages ${mean}${low === high ? "" : `, and mostly scores from ${low} to ${high}`}.`,
    misses: "Missed chances",
    noMisses: "None. The coach looks three moves ahead.",
    miss: (card: string, moves: number, opensSpace: boolean) =>
      moves === 1
        ? `the ${card} could be played at once.`
        : `the ${card} could be played in ${moves} moves${opensSpace ? ", by making a space" : ""}.`,
    later: (seconds: number) => `it went ${seconds}\u00a0s later`,
    stayed: (penalty: number) =>
      `it stayed in the Nerts pile${penalty ? ` and cost ${count(penalty, "point")}` : ""}`,
    habits: "Habits",
    slips: {
      flipped_past: (card: string) => `a flip passed the ${card}, which the centre wanted.`,
      buried: (card: string) => `the ${card} was covered while the centre wanted it.`,
      left_waiting: (card: string) => `the ${card} lay waiting while the centre wanted it.`,
      slow_nerts: (card: string) =>
        `the flips went on while the Nerts card, the ${card}, could be played.`,
    },
    neverWent: "it never reached the centre",
    workOn: "One thing to work on",
    focus: {
      watch_nerts: "Look at your Nerts card before every flip.",
      make_space: "Move one work pile onto another when you can: the space takes any Nerts card.",
      look_ahead: "Ask which card your Nerts card needs, and whether a move or two would bring it.",
      flipped_past: "Check each waste card against the centre before you flip again.",
      buried: "Play a pile’s top card to the centre before you build on it.",
      left_waiting:
        "At the deal, and when the centre changes, glance at the tops of your work piles.",
      slow_nerts: "Play the Nerts card as soon as it fits: the next one is waiting.",
      pace: "The coach found no slip, so try the same a little faster.",
    },
  },
  it: {
    thinking: "Sto analizzando la mano…",
    points: "punti",
    pace: "per carta",
    races: "volate vinte e perse",
    par: (mean, low, high) =>
      `Con queste carte, a questo ritmo, l’esperto fa in media ${mean}${low === high ? "" : `, di solito tra ${low} e ${high}`}.`,
    misses: "Occasioni perse",
    noMisses: "Nessuna. Il coach guarda tre mosse avanti.",
    miss: (card, moves, opensSpace) =>
      moves === 1
        ? `${card}: si poteva giocare subito.`
        : `${card}: si poteva giocare in ${moves} mosse${opensSpace ? ", liberando una colonna" : ""}.`,
    later: (seconds) => `la carta è uscita ${seconds}\u00a0s dopo`,
    stayed: (penalty) =>
      `la carta è rimasta nel mazzetto${penalty ? ` ed è costata ${count(penalty, "punto", "punti")}` : ""}`,
    habits: "Abitudini",
    slips: {
      flipped_past: (card) => `${card}: andava su una base, ma è finita sotto gli scarti.`,
      buried: (card) => `${card}: andava su una base, ma ci è finita sopra un’altra carta.`,
      left_waiting: (card) => `${card}: andava su una base, ma è rimasta ferma a lungo.`,
      slow_nerts: (card) =>
        `${card}: si poteva giocare dal mazzetto, invece di continuare a girare.`,
    },
    neverWent: "la carta non è mai arrivata su una base",
    workOn: "Una cosa su cui lavorare",
    focus: {
      watch_nerts: "Prima di girare, guarda sempre la carta del mazzetto.",
      make_space:
        "Quando puoi, sposta una colonna su un’altra: nello spazio va qualsiasi carta del mazzetto.",
      look_ahead:
        "Chiediti su quale carta va quella del mazzetto, e se puoi scoprirla in una o due mosse.",
      flipped_past: "Confronta ogni scarto con le basi prima di girare ancora.",
      buried: "Prima di coprire una carta, controlla se va su una base.",
      left_waiting: "All’inizio, e quando le basi cambiano, dai un’occhiata alle colonne.",
      slow_nerts: "Gioca la carta del mazzetto appena puoi: sotto ce n’è un’altra che aspetta.",
      pace: "Il coach non ha trovato sviste: prova a fare lo stesso un po’ più in fretta.",
    },
  },
});
