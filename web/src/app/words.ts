import { words } from "../i18n";
import { t as below } from "../widgets/words";

export const t = words(below, {
  en: {
    storage: {
      unsaved:
        "This browser’s storage is full or blocked: what is new will be lost when this page closes. “Your data”, in the home page’s menu, can save it to a file.",
      damaged: "Something that this browser had stored was damaged, and could not be read.",
    },
    movedToServer: "This browser could not run the game, so it runs on the server.",
  },
  it: {
    storage: {
      unsaved:
        "La memoria del browser è piena o bloccata: se chiudi la pagina perdi le ultime modifiche. Salvale in un file da «I tuoi dati», nel menu della pagina iniziale.",
      damaged: "Alcuni dati salvati nel browser sono danneggiati e non si possono leggere.",
    },
    movedToServer: "Il gioco non è partito su questo browser, quindi si gioca sul server.",
  },
});
