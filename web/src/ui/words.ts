import { words } from "../i18n";
import { t as below } from "../i18n/words";

export const t = words(below, {
  en: {
    close: "Close",
    cancel: "Cancel",
    home: "Home",
    loading: "Loading…",
    notSaved: "The file could not be saved. Try again.",
    copyLink: "Copy link",
    copied: "Copied!",
    share: "Share",
    less: (label: string) => `${label}: less`,
    more: (label: string) => `${label}: more`,
    language: "Language",
    retry: "Try again",
  },
  it: {
    close: "Chiudi",
    cancel: "Annulla",
    home: "Pagina iniziale",
    loading: "Caricamento…",
    notSaved: "Impossibile salvare il file. Riprova.",
    copyLink: "Copia il link",
    copied: "Copiato!",
    share: "Condividi",
    less: (label) => `${label}: meno`,
    more: (label) => `${label}: più`,
    language: "Lingua",
    retry: "Riprova",
  },
});
