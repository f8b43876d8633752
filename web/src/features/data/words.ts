import { count, words } from "../../i18n";
import { t as below } from "../../widgets/words";

export const t = words(below, {
  en: {
    title: "Your data",
    homeScreen: {
      why: "Safari deletes this table after a week unused. On the home screen it is safe.",
      how: "Keep the table",
      no: "No, thanks",
      title: "Move to the home screen",
      steps: [
        "In Safari’s Share menu, choose “Add to Home Screen”.",
        "Open Cheppalle from there, find “Your data” in the menu, and load the file.",
        "From then on, open your table in that app. Friends keep the same link.",
      ],
    },
    done: "Done",
    what: "Your settings, bests, tables, games and score pads are only in this browser, which may clear them after a week unused. Save them to keep them, or to take them to another device.",
    warning:
      "The file holds your seats and tables: whoever has it can play as you. Keep it to yourself.",
    saveToFile: "Save to a file",
    load: "Load a file",
    whatLoadingDoes:
      "Loading a file replaces the settings here and adds the rest. Nothing is deleted.",
    loaded: (games: number, seats: number, pads: number) =>
      `Loaded: ${["your settings and bests", games && count(games, "game"), seats && count(seats, "seat"), pads && count(pads, "score pad")].filter(Boolean).join(", ")}.`,
    notData: "That is not a file saved from “Your data”. Nothing was changed.",
    isRecord: "That is the record of a match. Use “Replay a match”, in the menu.",
    newer: "That file is from a newer Cheppalle. Update this one first.",
    cutShort: "That file is cut short or damaged. Nothing was changed.",
    damagedAt: (place: string) => `That file is damaged, at ${place}. Nothing was changed.`,
    storedDamagedAt: (place: string) =>
      `What this browser has stored is damaged, at ${place}, so no file was saved.`,
    notUtf8: "That file has been saved again in an encoding other than UTF-8. Nothing was changed.",
    saving: "Saving…",
    unread: "The browser would not read your games and progress, so no file was saved. Try again.",
    saveRest: "Save without games and progress",
    noRoom:
      "The browser’s storage is full or blocked, so the file was not loaded whole. Make room, and load it again.",
  },
  it: {
    title: "I tuoi dati",
    homeScreen: {
      why: "Safari cancella questo tavolo dopo una settimana senza uso. Sulla schermata Home è al sicuro.",
      how: "Conserva il tavolo",
      no: "No, grazie",
      title: "Passa alla schermata Home",
      steps: [
        "Nel menu Condividi di Safari scegli «Aggiungi alla schermata Home».",
        "Apri Cheppalle da lì, scegli «I tuoi dati» nel menu e carica il file.",
        "D’ora in poi apri il tavolo da quell’app. Il link per gli altri non cambia.",
      ],
    },
    done: "Fatto",
    what: "Impostazioni, record, tavoli, partite e segnapunti sono solo in questo browser, che può cancellarli dopo una settimana senza uso. Salvali per conservarli, o per portarli su un altro dispositivo.",
    warning:
      "Il file contiene i tuoi posti e tavoli: chi ce l’ha può giocare a nome tuo. Tienilo per te.",
    saveToFile: "Salva in un file",
    load: "Carica un file",
    whatLoadingDoes:
      "Caricare un file sostituisce le impostazioni e aggiunge il resto. Non cancella niente.",
    loaded: (games, seats, pads) =>
      `Caricati: ${["impostazioni, record", games && count(games, "partita", "partite"), seats && count(seats, "posto", "posti"), pads && count(pads, "segnapunti", "segnapunti")].filter(Boolean).join(", ")}.`,
    notData: "Questo non è un file salvato da «I tuoi dati». Non è cambiato niente.",
    isRecord: "Questo è il file di una partita: nel menu scegli «Rivedi una partita».",
    newer: "Questo file viene da una versione più recente di Cheppalle: prima aggiorna il gioco.",
    cutShort: "Questo file è incompleto o danneggiato. Non è cambiato niente.",
    damagedAt: (place) => `Questo file è danneggiato, in ${place}. Non è cambiato niente.`,
    storedDamagedAt: (place) =>
      `I dati di questo browser sono danneggiati, in ${place}: il file non è stato salvato.`,
    notUtf8:
      "Questo file è stato risalvato in una codifica diversa da UTF-8. Non è cambiato niente.",
    saving: "Salvataggio…",
    unread: "Impossibile leggere partite e progressi, quindi il file non è stato salvato. Riprova.",
    saveRest: "Salva senza partite e progressi",
    noRoom:
      "La memoria del browser è piena o bloccata: il file non è stato caricato tutto. Fai spazio e caricalo di nuovo.",
  },
});
