import { words } from "../../../i18n";
import { t as bots } from "../../../widgets/characters/words";
import { t as visit } from "../words";

const below = () => ({ ...visit(), ...bots() });

export const t = words(below, {
  en: {
    unsaved:
      "This game is not being saved: the browser’s storage is full or blocked. You can play on.",
    endings: {
      replaced: "This game is now open in another tab.",
      unknown_table:
        "This game is not on this device. It stays in the browser where it was played.",
      unreadable: "This saved game is damaged. Start a new one.",
      failed: "The game had a fault. Every card is where it was.",
    },
  },
  it: {
    unsaved:
      "Questa partita non viene salvata: la memoria del browser è piena o bloccata. Puoi continuare.",
    endings: {
      replaced: "Questa partita ora è aperta in un’altra scheda.",
      unknown_table:
        "Questa partita non è su questo dispositivo: resta nel browser dove è stata giocata.",
      unreadable: "Questa partita salvata è danneggiata. Iniziane una nuova.",
      failed: "Si è verificato un errore. Le carte sono come le hai lasciate.",
    },
  },
});
