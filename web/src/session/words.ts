import { words } from "../i18n";
import { t as below } from "../i18n/words";
import { LONGEST_NAME } from "../protocol/messages";

export const t = words(below, {
  en: {
    defaultName: "Limone",
    player: (n: number) => `Player ${n}`,
    tooManyTries: "Too many tries. Wait a moment and try again.",
    refusedAddress:
      "The server refuses pages at this address, so it is not your connection. Whoever runs it will find the cause and the mend in its log.",
    serverFailed: (status: number) =>
      `The server, or something on the way to it, answered with an error (${status}). Try again in a moment.`,
    hostAway: (host: string) => `That is on ${host}’s device, where the table is not open now.`,
    lockedTable: "This table is locked: only its members can see its matches.",
    badRule: (name: string) =>
      `The house rule “${name}” cannot be played here. Choose others with the pencil on the home page.`,
    engine: {
      unreachable: "The game could not be downloaded. Check your connection and try again.",
      unsupported: "This browser cannot run the game by itself. A newer one can.",
    },
    errors: {
      unknown_token: "This device is no longer signed in at this table.",
      declined: "You were not let in.",
      bad_device_code:
        "That QR code has been used or has run out. Show a new one, or pick your name.",
      name_taken: "Someone at this table already has that name.",
      seat_taken: "Someone else has just asked for that seat.",
      seats_changed: "The seats have just changed, so that was not applied. Try again.",
      no_such_player: "That player is no longer at the table.",
      not_allowed: "That is for the host, or for someone who came before.",
      too_many_members: "This table has as many members as it can remember. Start a new one.",
      too_many_changes: "Too many changes for now.",
      failed: "That could not be done. Your game is safe.",
      reloading: "The table had a fault. Your game is saved: coming back…",
      bad_name: `Choose a name of 1 to ${LONGEST_NAME} characters.`,
      unknown_table: "There is no table with that code. Check it, or start a new table.",
      replaced: "You are now at this table in another tab or on another device.",
      removed: "The host has removed you from this table.",
      bad_rules: "Those house rules do not fit this table.",
      host_only: "Only the host can do that.",
      table_full: "This table is full.",
      not_now: "That cannot be done just now.",
      storage: "The server could not save the game. Nothing is lost: trying again…",
      restarting: "The server has stopped or is restarting. Your game is saved…",
      unreadable: "This table’s saved game is damaged. Start a new table.",
    },
  },
  it: {
    defaultName: "Limone",
    player: (n) => `Giocatore ${n}`,
    tooManyTries: "Troppi tentativi. Aspetta un momento e riprova.",
    refusedAddress:
      "Il server rifiuta le pagine a questo indirizzo: non dipende dalla tua connessione. Chi lo gestisce trova causa e rimedio nel suo log.",
    serverFailed: (status) =>
      `Il server, o un proxy, ha risposto con un errore (${status}). Riprova tra poco.`,
    hostAway: (host) => `Il tavolo è sul dispositivo di ${host}, e ora non è aperto.`,
    lockedTable: "Questo tavolo è chiuso: solo chi ne fa parte vede le sue partite.",
    badRule: (name) =>
      `Qui non si può giocare con la regola «${name}». Cambiala con la matita nella pagina iniziale.`,
    engine: {
      unreachable: "Impossibile scaricare il gioco. Controlla la connessione e riprova.",
      unsupported: "Per giocare senza server serve un browser più recente.",
    },
    errors: {
      unknown_token: "Questo dispositivo non è più collegato al tavolo.",
      declined: "Non ti hanno fatto entrare.",
      bad_device_code:
        "Quel codice QR è già stato usato o è scaduto. Mostrane un altro, o scegli il tuo nome.",
      name_taken: "A questo tavolo c’è già chi ha questo nome.",
      seat_taken: "Quel posto è appena stato promesso a un’altra persona.",
      seats_changed: "I posti sono appena cambiati e la modifica non è passata. Riprova.",
      no_such_player: "Quella persona non è più al tavolo.",
      not_allowed: "Può farlo chi è a capotavola, o chi c’era da prima.",
      too_many_members:
        "Questo tavolo ha raggiunto il numero massimo di persone. Creane uno nuovo.",
      too_many_changes: "Troppe modifiche: riprova più tardi.",
      failed: "Non ha funzionato, ma la partita è salva.",
      reloading: "Si è verificato un errore. La partita è salva: ci ricolleghiamo…",
      bad_name: `Scegli un nome da 1 a ${LONGEST_NAME} caratteri.`,
      unknown_table: "Non c’è un tavolo con questo codice. Controllalo, o creane uno nuovo.",
      replaced: "Ora sei a questo tavolo da un’altra scheda o da un altro dispositivo.",
      removed: "Non fai più parte di questo tavolo: l’ha deciso chi è a capotavola.",
      bad_rules: "Queste regole non vanno bene per questo tavolo.",
      host_only: "Può farlo solo chi è a capotavola.",
      table_full: "Questo tavolo è al completo.",
      not_now: "Adesso non si può.",
      storage: "Il server non è riuscito a salvare. Non si è perso nulla: nuovo tentativo…",
      restarting: "Il server è fermo o si sta riavviando. La partita è salva…",
      unreadable: "La partita salvata di questo tavolo è danneggiata. Crea un nuovo tavolo.",
    },
  },
});
