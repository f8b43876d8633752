import { settings } from "../device/settings";
import { carte, count, words } from "../i18n";
import type { Rules } from "../protocol/messages";
import { t as session } from "../session/words";
import { t as ui } from "../ui/words";

const RANKS: Record<string, string> = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
const RANKS_IT: typeof RANKS = { A: "asso", T: "10", J: "fante", Q: "donna", K: "re" };
const SUITS = { french: "spades hearts diamonds clubs", italian: "swords cups coins batons" };
const SUITS_IT = { french: "picche cuori quadri fiori", italian: "spade coppe denari bastoni" };

/** In the deck that the player sees. */
const suitName = (names: typeof SUITS, card: string) =>
  names[settings.suits.value].split(" ")["SHDC".indexOf(card.charAt(1))];

const below = () => ({ ...ui(), ...session() });

export const t = words(below, {
  en: {
    card: (card: string) =>
      `${RANKS[card.charAt(0)] ?? card.charAt(0)} of ${suitName(SUITS, card)}`,
    wrongKey: "The key on this device is not this server’s.",
    remove: (name: string) => `Remove ${name}`,
    tap: "Tap",
    click: "Click",
    sums: "Sums",
    downloadRecord: "Download the match",
    devices: "Your devices",
    replay: "Replay",
    coach: "Coach",
    standings: "Standings",
    settings: "Settings",
    cardCounts: { centre: "In the centre", nerts: "Nerts left", kings: "Kings" },
    players: "Players",
    tableOf: (host: string) => `${host}’s table`,
    tableCode: (code: string) => `Table ${code}`,
    yourName: "Your name",
    reach: {
      lan: "This link works on the same Wi-Fi only.",
      local: "This link works on this computer only: it is not on a network.",
    },
    freeSeat: "Free seat",
    you: "you",
    yourSeat: "You",
    save: "Save",
    evenMatch: "The bots’ level follows the results",
    screen: "A TV or other screen",
    goal: (rules: Rules) =>
      rules.hands
        ? `Best total after ${count(rules.hands, "hand")}`
        : rules.hands_to_win
          ? `First to win ${count(rules.hands_to_win, "hand")}`
          : `First to ${count(rules.target, "point")}`,
    handsWon: "Won",
    winsSoFar: (n: number) => count(n, "win"),
    inLine: (ahead: number) =>
      ahead
        ? `You are number ${ahead + 1} in line for a seat.`
        : "You are next, for the place of whoever comes last.",
    handicap: "Handicap",
    comforts: { standard: "None", relaxed: "Relaxed", child: "Child", custom: "Custom" },
    withHints: "hints",
    beatMyHand: "Beat my hand",
    dealtInNext: "You are watching, and will be dealt in at the next hand.",
    menu: "Menu",
    away: "away",
    thisHand: "this hand",
    blocked: "Blocked!",
    handNumber: (number: number) => `Hand ${number}`,
    refusals: {
      no_move: "That card has nowhere to go yet.",
      drag_only: "House rule: drag the card to its place.",
      covered: "Only one card at a time goes to the centre.",
      no_centre_pile: "The centre builds up by suit, from the ace.",
      does_not_build: "Work piles run down, red on black and black on red.",
      space_from_work: "Only the Nerts card or the waste’s card fills a space.",
      space_for_nerts: "House rule: only the Nerts card fills a space.",
      too_many_moves: "That is the most moves one hand allows.",
    },
    win: (names: string) => `${names} win!`,
    hand: "Hand",
    total: "Total",
    called: (name: string) => `${name} called Nerts!`,
    wins: (name: string) => `${name} wins!`,
    draw: "It’s a draw!",
    tie: "A tie at the top: one more hand decides.",
    race: (goal: number | null) => (goal ? `The race to ${goal}` : "The race so far"),
    photoFinish: "Photo finish",
    qr: "QR code of the invitation",
    seeScores: "See the scores",
    playersAndInvitation: "Players and invitation",
    houseRules: "House rules",
    ruleSays: {
      nerts_size: (n: number) => `${count(n, "card")} in the Nerts pile`,
      work_piles: (n: number) => count(n, "work pile"),
      flip: (n: number) => `${count(n, "card")} per flip`,
      penalty: (n: number) => (n ? `−${n} per Nerts card left` : "no penalty for Nerts cards"),
      call_bonus: (n: number) => `+${n} for calling`,
      king_bonus: (n: number) => `+${n} for a king in the centre`,
      runs_to_space: () => "a run may move into a space",
      nerts_to_space: () => "a space takes only the Nerts card",
      auto_call: () => "an empty Nerts pile ends the hand",
      drag_only: () => "drag only, with no highlighting",
      floor_zero: () => "no score below zero in a hand",
      winner_takes_more: () => "each hand’s winner takes one more Nerts card",
      bonus: (n: number) => `+${n} every hand`,
    },
    versus: " v ",
    team: (team: number) => `Team ${"ABC"[team]}`,
    react: "React",
    rules: "Rules",
    lesson: "Learn in a minute",
    lessonOffer: "New to Nerts? Learn in a minute",
    review: "Review",
    spaceKey: "Space",
  },
  it: {
    card: (card) => `${RANKS_IT[card.charAt(0)] ?? card.charAt(0)} di ${suitName(SUITS_IT, card)}`,
    wrongKey: "La chiave su questo dispositivo non è quella del server.",
    remove: (name) => `Togli ${name}`,
    tap: "Tocca",
    click: "Clicca",
    sums: "Conti",
    downloadRecord: "Scarica la partita",
    devices: "I tuoi dispositivi",
    replay: "Moviola",
    coach: "Coach",
    standings: "Classifica",
    settings: "Impostazioni",
    cardCounts: { centre: "Sulle basi", nerts: "Nel mazzetto", kings: "Re" },
    players: "Giocatori",
    tableOf: (host) => `Tavolo di ${host}`,
    tableCode: (code) => `Tavolo ${code}`,
    yourName: "Il tuo nome",
    reach: {
      lan: "Questo link funziona solo sullo stesso Wi‑Fi.",
      local: "Questo link funziona solo su questo computer, che non è in rete.",
    },
    freeSeat: "Posto libero",
    you: "tu",
    yourSeat: "Tu",
    save: "Salva",
    evenMatch: "Il livello dei bot si adatta ai risultati",
    screen: "Una TV o un altro schermo",
    goal: (rules) =>
      rules.hands
        ? `Vince chi ha più punti dopo ${count(rules.hands, "mano", "mani")}`
        : rules.hands_to_win
          ? `Vince chi si aggiudica ${count(rules.hands_to_win, "mano", "mani")}`
          : `Vince chi arriva a ${count(rules.target, "punto", "punti")}`,
    handsWon: "Vinte",
    winsSoFar: (n) => count(n, "vinta", "vinte"),
    inLine: (ahead) =>
      ahead
        ? `In coda hai davanti ${count(ahead, "persona", "persone")}.`
        : "Poi tocca a te, al posto di chi arriva ultimo.",
    handicap: "Handicap",
    comforts: { standard: "Nessuno", relaxed: "Con calma", child: "Junior", custom: "Su misura" },
    withHints: "suggerimenti",
    beatMyHand: "Batti la mia mano",
    dealtInNext: "Per ora guardi: entri alla prossima mano.",
    menu: "Menu",
    away: "assente",
    thisHand: "questa mano",
    blocked: "Mano bloccata!",
    handNumber: (number) => `Mano ${number}`,
    refusals: {
      no_move: "Per ora questa carta non va da nessuna parte.",
      drag_only: "Regola della casa: trascina la carta al suo posto.",
      covered: "Sulle basi va una carta alla volta.",
      no_centre_pile: "Le basi salgono per seme, a partire dall’asso.",
      does_not_build: "Le colonne scendono di valore, a colori alterni.",
      space_from_work: "In una colonna vuota va solo la carta del mazzetto o degli scarti.",
      space_for_nerts: "Regola della casa: in una colonna vuota va solo la carta del mazzetto.",
      too_many_moves: "Hai raggiunto il limite di mosse per questa mano.",
    },
    win: (names) => `Vincono ${names}!`,
    hand: "Mano",
    total: "Totale",
    called: (name) => `${name} ${name.includes(" & ") ? "hanno" : "ha"} chiuso!`,
    wins: (name) => `Vince ${name}!`,
    draw: "Pareggio!",
    tie: "Parità in testa: decide un’altra mano.",
    race: (goal) => (goal ? `La corsa a ${goal}` : "La corsa finora"),
    photoFinish: "Fotofinish",
    qr: "Codice QR dell’invito",
    seeScores: "Mostra i punti",
    playersAndInvitation: "Giocatori e invito",
    houseRules: "Regole della casa",
    ruleSays: {
      nerts_size: (n) => `${carte(n)} nel mazzetto`,
      work_piles: (n) => count(n, "colonna", "colonne"),
      flip: (n) => `${carte(n)} alla volta`,
      penalty: (n) =>
        n ? `−${n} per carta rimasta nel mazzetto` : "nessuna penalità per il mazzetto",
      call_bonus: (n) => `+${n} a chi chiude`,
      king_bonus: (n) => `+${n} per un re sulle basi`,
      runs_to_space: () => "una scala può andare in una colonna vuota",
      nerts_to_space: () => "in una colonna vuota va solo la carta del mazzetto",
      auto_call: () => "chi finisce il mazzetto chiude subito",
      drag_only: () => "si gioca solo trascinando, senza aiuti",
      floor_zero: () => "una mano non va mai sotto zero",
      winner_takes_more: () => "chi vince una mano prende una carta in più nel mazzetto",
      bonus: (n) => `+${n} a ogni mano`,
    },
    versus: " contro ",
    team: (team) => `Squadra ${"ABC"[team]}`,
    react: "Reagisci",
    rules: "Regole",
    lesson: "Impara in un minuto",
    lessonOffer: "Non sai giocare? Impara in un minuto",
    review: "Rivedi",
    spaceKey: "Spazio",
  },
});
