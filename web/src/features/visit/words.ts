import { words } from "../../i18n";
import { t as below } from "../../widgets/words";

export const t = words(below, {
  en: {
    reconnecting: "Reconnecting…",
    connecting: "Connecting…",
    stillTrying:
      "Still trying. Check your Wi-Fi, and that the computer that runs Cheppalle is awake. Your seat is kept.",
    stillHosts: "Keep this page open: the table runs here.",
    playHere: "Play here instead",
    askToReturn: "Ask to come back",
    leaving: "You will leave the table as soon as it answers.",
    unreachable: {
      title: "The table cannot be reached",
      tried: "This page tried a WebSocket, and then plain HTTP.",
      noAnswer: "Neither got an answer.",
      advice: [
        "Join the same Wi-Fi as the computer that runs Cheppalle, and check that it is awake.",
        "Switch off a VPN, Private Relay or an ad blocker for this site.",
        "Try another browser, or another network.",
      ],
      keepsTrying: "It keeps trying by itself.",
    },
    newLink: "The invitation has a new link, which works anywhere. Send it to those far away.",
    linkGone: "The internet link no longer works.",
    invitation: {
      what: (founder?: string) =>
        `${founder ? `Play Nerts with ${founder}` : "Play Nerts"}: a card game in which everyone races at once.`,
      known: "Are you one of these, on another device?",
      someoneNew: "Someone new: your name",
      title: "Pull up a chair",
      sit: "Take a seat",
      television: "This is the TV",
      continueAs: (name: string) => `Continue here as ${name}`,
    },
    knock: "Knock",
  },
  it: {
    reconnecting: "Riconnessione…",
    connecting: "Connessione…",
    stillTrying:
      "Stiamo riprovando. Controlla il Wi‑Fi e che il computer con Cheppalle sia acceso. Il tuo posto ti aspetta.",
    stillHosts: "Tieni aperta questa pagina: il tavolo è su questo dispositivo.",
    playHere: "Gioca da qui",
    askToReturn: "Chiedi di rientrare",
    leaving: "Lascerai il tavolo appena torna la connessione.",
    unreachable: {
      title: "Impossibile raggiungere il tavolo",
      tried: "La pagina ha provato con un WebSocket e poi con semplice HTTP.",
      noAnswer: "In entrambi i casi, nessuna risposta.",
      advice: [
        "Collegati allo stesso Wi‑Fi del computer con Cheppalle e controlla che sia acceso.",
        "Disattiva per questo sito VPN, Relay privato o blocco della pubblicità.",
        "Prova con un altro browser o con un’altra rete.",
      ],
      keepsTrying: "La pagina riprova da sola.",
    },
    newLink: "L’invito ha un nuovo link, che funziona ovunque. Mandalo a chi è lontano.",
    linkGone: "Il link da internet non funziona più.",
    invitation: {
      what: (founder) =>
        `${founder ? `Gioca a Nerts con ${founder}` : "Gioca a Nerts"}: il solitario in cui si fa a gara, tutti insieme.`,
      known: "Hai già giocato qui da un altro dispositivo?",
      someoneNew: "È la prima volta? Scrivi il tuo nome",
      title: "Aggiungi un posto a tavola",
      sit: "Siediti",
      television: "Usa come TV",
      continueAs: (name) => `Continua qui come ${name}`,
    },
    knock: "Bussa",
  },
});
