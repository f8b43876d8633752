import { words } from "../../../i18n";
import { t as below } from "../device/words";

export const t = words(below, {
  en: {
    brokenLink: "This invitation is cut short or mistyped. Ask for the link again.",
    newTable: {
      title: "Play with friends",
      again: "Back to your table?",
      orNew: "Or start a new one: your name",
      open: "Open a table",
      how: "The table lives on this device. Friends join by its link, while you have it open.",
    },
    absence: {
      away: {
        title: (host: string) => `Waiting for ${host}…`,
        text: (host: string) =>
          `The table is on ${host}’s device. You will be in as soon as it is open there.`,
      },
      no_route: {
        title: (host: string) => `Your network cannot reach ${host}.`,
        text: (host: string) =>
          `Join the same Wi-Fi as ${host}, or change between Wi-Fi and mobile data. Switch off any VPN. This page keeps trying.`,
      },
      no_relay: {
        title: (host: string) => `This page cannot look for ${host}.`,
        text: (_: string) =>
          "Check that you are online, or try another network. This page keeps trying.",
      },
      unsupported: {
        title: (host: string) => `This browser cannot connect to ${host}.`,
        text: (_: string) => "Open the link in Safari, Chrome or Firefox, with WebRTC switched on.",
      },
    },
    ifOwn: (host: string) =>
      `Are you ${host}? Open the link in the browser where you made the table. If it was deleted there, start a new one from Home.`,
    someoneTried: "Someone tried to join, and could not get through.",
    problems: {
      no_route:
        "Someone tried to join, and their network cannot reach yours. Use the same Wi-Fi, or change between Wi-Fi and mobile data.",
      no_relay: "New friends cannot find this table just now. Check that you are online.",
    },
    leavingHost: {
      title: "Close the table for now?",
      text: "It runs on this device, so the others cannot play until you open it again. Nothing is lost.",
      yes: "Close it",
    },
    hostingEnded: {
      replaced: "This table is now open in another tab.",
      elsewhere: "This table has moved to another of your devices, and is open there.",
      unknown_table: "This browser would not read the table. It is still there.",
      failed: "The game had a fault. Every card is where it was.",
    },
  },
  it: {
    brokenLink: "Questo invito è incompleto o scritto male. Fatti rimandare il link.",
    newTable: {
      title: "Gioca in compagnia",
      again: "Torni al tuo tavolo?",
      orNew: "Oppure aprine uno nuovo. Come ti chiami?",
      open: "Apri un tavolo",
      how: "Il tavolo resta su questo dispositivo: gli amici entrano con il link finché tieni aperta la pagina.",
    },
    absence: {
      away: {
        title: (host) => `Aspettiamo ${host}…`,
        text: (host) => `Il tavolo è sul dispositivo di ${host}. Entri appena lo apre.`,
      },
      no_route: {
        title: (host) => `La tua rete non raggiunge ${host}.`,
        text: (host) =>
          `Collegati allo stesso Wi‑Fi di ${host}, o passa dal Wi‑Fi ai dati mobili o viceversa. Spegni la VPN, se ne hai una. La pagina continua a provare.`,
      },
      no_relay: {
        title: (host) => `Impossibile contattare ${host}.`,
        text: () => "Controlla la connessione, o cambia rete. La pagina continua a provare.",
      },
      unsupported: {
        title: (host) => `Questo browser non può collegarsi a ${host}.`,
        text: () => "Apri il link in Safari, Chrome o Firefox, con WebRTC attivo.",
      },
    },
    ifOwn: (host) =>
      `Sei ${host}? Apri il link nel browser dove hai creato il tavolo. Se lì è stato eliminato, aprine uno nuovo dalla pagina iniziale.`,
    someoneTried: "Qualcuno ha provato a entrare, senza riuscirci.",
    problems: {
      no_route:
        "Qualcuno ha provato a entrare, ma la sua rete non raggiunge la tua. Usate lo stesso Wi‑Fi, o passate dal Wi‑Fi ai dati mobili o viceversa.",
      no_relay: "Per ora nessuno può trovare questo tavolo. Controlla la connessione.",
    },
    leavingHost: {
      title: "Chiudere il tavolo, per ora?",
      text: "Il tavolo è su questo dispositivo: finché non lo riapri, nessuno può giocare. Non si perde nulla.",
      yes: "Chiudi",
    },
    hostingEnded: {
      replaced: "Questo tavolo ora è aperto in un’altra scheda.",
      elsewhere: "Questo tavolo è passato a un altro tuo dispositivo, ed è aperto lì.",
      unknown_table: "Il browser non è riuscito a leggere il tavolo, che però c’è ancora.",
      failed: "Si è verificato un errore. Le carte sono come le hai lasciate.",
    },
  },
});
