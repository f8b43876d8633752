import { count, words } from "../../i18n";
import { t as below } from "../../widgets/characters/words";

export const t = words(below, {
  en: {
    play: "Play",
    playLate: "Play it late",
    resume: "Go on with your game",
    what: "The same three hands for everyone, against three level-4 bots. Your score is your points less the bots’ average. The first try counts, even if you stop.",
    lead: "you, against the bots’ average",
    par: "par: what the expert makes at your pace",
    copy: "Copy the result",
    again: "Play it again, for practice",
    cutShort: (hands: number, lead: string) =>
      `Your first try stopped after ${count(hands, "hand")}, at ${lead}.`,
    played: (days: number) => `${count(days, "day")} played. A new deal comes at midnight.`,
    missedDays: "Tap a day that you missed to play it late.",
    late: "late",
    lateShort: "late",
    try: (n: number) => `try ${n}`,
    against: (name: string) => `against ${name}`,
    ownRung: "Against your next rival",
    ownRungWhat: (name: string) => `The same cards, against ${name} and family.`,
    earlier: "The month before",
    later: "The month after",
    squares: "A square for each hand: 🟩\u00a0ahead, 🟨\u00a0close, 🟥\u00a0behind.",
  },
  it: {
    play: "Gioca",
    playLate: "Giocala in ritardo",
    resume: "Riprendi la partita",
    what: "Tre mani uguali per tutti, contro tre bot di livello 4. Il punteggio è il tuo distacco dalla media dei bot. Conta il primo tentativo, anche se lo interrompi.",
    lead: "tu, rispetto alla media dei bot",
    par: "par: quanto fa l’esperto al tuo ritmo",
    copy: "Copia il risultato",
    again: "Rigiocala, per allenarti",
    cutShort: (hands, lead) =>
      `Il primo tentativo si è fermato dopo ${count(hands, "mano", "mani")}, a ${lead}.`,
    played: (days) =>
      `${count(days, "giorno giocato", "giorni giocati")}. A mezzanotte arrivano carte nuove.`,
    missedDays: "Tocca un giorno saltato per giocarlo in ritardo.",
    late: "in ritardo",
    lateShort: "dopo",
    try: (n) => `tentativo ${n}`,
    against: (name) => `contro ${name}`,
    ownRung: "Contro il tuo prossimo rivale",
    ownRungWhat: (name) => `Le stesse carte, contro ${name} e famiglia.`,
    earlier: "Mese precedente",
    later: "Mese successivo",
    squares: "Un quadrato per mano: 🟩\u00a0avanti, 🟨\u00a0vicini, 🟥\u00a0indietro.",
  },
});
