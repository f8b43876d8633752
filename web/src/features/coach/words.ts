import { count, words } from "../../i18n";
import { t as below } from "../../widgets/words";

export const t = words(below, {
  en: {
    thinking: "Going through the hand…",
    ahead: (n: number) => `${count(n, "point")} ahead.`,
    behind: (n: number) => `${count(n, "point")} behind.`,
    level: "Level with the others.",
    helped: {
      deal: "The deal helped most.",
      pace: "Pace did most of it.",
      choices: "Good choices did it.",
      chance: "Chance helped most.",
    },
    hurt: {
      deal: "The deal was most to blame.",
      pace: "Pace cost the most.",
      choices: "Choices cost the most.",
      chance: "Chance was most to blame.",
    },
    turned: (time: string) => `The lead through the hand. It turned at ${time}: tap to watch.`,
    bestRun: (n: number) => (n > 1 ? `The best moment: ${n} cards in a row.` : "The best card."),
    others: (n: number, points: string) => `And ${n} more, for ${points} in all.`,
    pace: "a card",
    flipPace: "a flip",
    races: "races won and lost",
    par: (score: string, mean: string) =>
      `The score was ${score}. On this deal, at this pace, the expert averages ${mean}.`,
    misses: "What the choices cost",
    noMisses: "Nothing that the coach could find.",
    miss: (card: string, moves: number, opensSpace: boolean) =>
      moves === 1
        ? `the ${card} could be played at once.`
        : `the ${card} could be played in ${moves} moves${opensSpace ? ", by making a space" : ""}.`,
    later: (seconds: number) => `it went ${seconds}\u00a0s later`,
    stayed: "it stayed in the Nerts pile",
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
      fill_space: "When a work pile is empty, put your Nerts card there at once.",
      make_space: "Move one work pile onto another when you can: the space takes any Nerts card.",
      look_ahead: "Ask which card your Nerts card needs, and whether a move or two would bring it.",
      flipped_past: "Check each waste card against the centre before you flip again.",
      buried: "Play a pile’s top card to the centre before you build on it.",
      left_waiting:
        "At the deal, and when the centre changes, glance at the tops of your work piles.",
      slow_nerts: "Play the Nerts card as soon as it fits: the next one is waiting.",
      pace: "Time cost more than any slip. Play the same way, only faster.",
      flip_pace: "Flip sooner: one glance at the waste’s card is enough.",
    },
    faultless: "No slip, and a good pace. Play on like this.",
  },
  it: {
    thinking: "Sto analizzando la mano…",
    ahead: (n) => `${count(n, "punto", "punti")} di vantaggio.`,
    behind: (n) => `${count(n, "punto", "punti")} di svantaggio.`,
    level: "Alla pari con gli altri.",
    helped: {
      deal: "Merito soprattutto delle carte.",
      pace: "Merito soprattutto del ritmo.",
      choices: "Merito delle scelte.",
      chance: "Ha aiutato soprattutto il caso.",
    },
    hurt: {
      deal: "Colpa soprattutto delle carte.",
      pace: "È costato soprattutto il ritmo.",
      choices: "Sono costate soprattutto le scelte.",
      chance: "Colpa soprattutto del caso.",
    },
    turned: (time) => `Il distacco durante la mano. La svolta è a ${time}: tocca per rivederla.`,
    bestRun: (n) => (n > 1 ? `Il momento migliore: ${n} carte di fila.` : "La carta migliore."),
    others: (n, points) => `${n > 1 ? `Altre ${n}` : "Un’altra"}, per un totale di ${points}.`,
    pace: "per carta",
    flipPace: "per girare",
    races: "volate vinte e perse",
    par: (score, mean) =>
      `Punteggio: ${score}. Con queste carte, a questo ritmo, l’esperto fa in media ${mean}.`,
    misses: "Occasioni perse",
    noMisses: "Il coach non ne ha trovate.",
    miss: (card, moves, opensSpace) =>
      moves === 1
        ? `${card}: si poteva giocare subito.`
        : `${card}: si poteva giocare in ${moves} mosse${opensSpace ? ", liberando una colonna" : ""}.`,
    later: (seconds) => `la carta è uscita ${seconds}\u00a0s dopo`,
    stayed: "la carta è rimasta nel mazzetto",
    slips: {
      flipped_past: (card) => `${card}: carta buona per una base, finita sotto gli scarti.`,
      buried: (card) => `${card}: andava su una base, ma ci è finita sopra un’altra carta.`,
      left_waiting: (card) => `${card}: carta buona per una base, rimasta ferma a lungo.`,
      slow_nerts: (card) =>
        `${card}: si poteva giocare dal mazzetto, invece di continuare a girare.`,
    },
    neverWent: "la carta non è mai arrivata su una base",
    workOn: "Una cosa su cui lavorare",
    focus: {
      watch_nerts: "Prima di girare, guarda sempre la carta del mazzetto.",
      fill_space: "Appena una colonna è vuota, mettici la carta del mazzetto.",
      make_space:
        "Quando puoi, sposta una colonna su un’altra: nello spazio va qualsiasi carta del mazzetto.",
      look_ahead:
        "Chiediti su quale carta va quella del mazzetto, e se puoi scoprirla in una o due mosse.",
      flipped_past: "Confronta ogni scarto con le basi prima di girare ancora.",
      buried: "Prima di coprire una carta, controlla se va su una base.",
      left_waiting: "All’inizio, e quando le basi cambiano, dai un’occhiata alle colonne.",
      slow_nerts: "Gioca la carta del mazzetto appena puoi: sotto ce n’è un’altra che aspetta.",
      pace: "Il tempo è costato più delle sviste: gioca allo stesso modo, ma più in fretta.",
      flip_pace: "Gira prima: alla carta degli scarti basta un’occhiata.",
    },
    faultless: "Niente sviste e buon ritmo: continua così.",
  },
});
