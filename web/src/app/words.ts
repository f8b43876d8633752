import { words } from "../i18n";
import { t as below } from "../widgets/words";

export const t = words(below, {
  en: {
    storage: {
      unsaved:
        "This browser’s storage is full or blocked: what is new will be lost when this page closes. “Your data” can save it to a file.",
      damaged: "Something that this browser had stored was damaged, and could not be read.",
    },
    movedToServer: "This browser could not run the game, so it runs on the server.",
  },
  it: {
    storage: {
      unsaved:
        "La memoria del browser è piena o bloccata: chiudendo la pagina le novità si perdono. “I tuoi dati” può salvarle in un file.",
      damaged: "Qualcosa che il browser aveva salvato era danneggiato, e non si è potuto leggere.",
    },
    movedToServer:
      "Questo browser non è riuscito a far girare il gioco, che quindi gira sul server.",
  },
});
