import { carte, count, words } from "../../i18n";
import type { Rules } from "../../protocol/messages";
import { t as below } from "../../widgets/words";

export const t = words(below, {
  en: {
    keys: "Keys",
    suits: { french: "French suits", italian: "Italian suits" },
    cloths: { blue: "Blue cloth", green: "Green cloth", dark: "Dark cloth" },
    whilePlaying: "While you play",
    silentSwitch: "No sound? This device plays none while it is in silent mode.",
    volume: "Volume",
    soundAlone: "Sound",
    switches: {
      sound: "Sound and vibration",
      leftHanded: "Left-handed",
      hands: "Show rivals reaching for a pile",
      largeIndex: "Large numbers",
      fourColours: "A colour for each suit",
      highlight: "Highlight cards that can be played",
      explain: "Say why a move is refused",
      autoCall: "Call “Nerts!” automatically",
      twoTaps: "Pick a card up first, then put it down",
      keys: "Keyboard shortcuts",
    },
    keysHelp:
      "Choose an action to give it another key. With Shift, a pile’s key picks its card up (again, for a longer run), and the next key puts it down. A right-click flips, too.",
    pressKey: "Press a key…",
    resetKeys: "Back to the usual keys",
    workKey: (number: number) => `Play from work pile ${number}`,
    keyActions: {
      stock: "Flip the stock",
      nerts: "Play the Nerts card",
      waste: "Play the waste’s card",
      c: "Put the held card in the centre",
      stuck: "Stuck, or keep trying",
      call: "Call “Nerts!”",
      ready: "Ready",
      pause: "Pause",
      help: "Show the keys on the table",
    },
    ruleBook: (rules: Rules, tap: string) => ({
      aim: [
        "The aim",
        `Everyone plays at once, each with a deck of their own. Empty your Nerts pile of ${count(rules.nerts_size, "card")} and get as many cards as you can into the centre. ${rules.drag_only ? "At this table, drag each card to its place." : `${tap} a card to play it, or drag it to choose its place.`}`,
      ],
      centre: [
        "To the centre",
        "An ace starts a pile. Anyone builds on it, up in the same suit: A, 2, 3 … 10, J, Q, K. When two go for one place, the faster hand gets it.",
      ],
      work: [
        "To a work pile",
        "They run down in alternating colours: a red 7 goes on a black 8. A card carries along those on top of it.",
      ],
      space: [
        "To an empty work pile",
        `It takes ${rules.runs_to_space ? "any card or run" : rules.nerts_to_space ? "only the Nerts card, of any rank" : "the Nerts card or the waste’s card, of any rank"}.`,
      ],
      flip: [
        "Flip the stock",
        `${tap} it to flip ${count(rules.flip, "card")} onto the waste, whose top card can be played. When the stock runs out, it starts over.`,
      ],
      stuck: [
        "Stuck",
        "When everyone says they are stuck, each stock moves on by one card. The third time in a row, the hand ends.",
      ],
      call: [
        "Nerts!",
        `${rules.auto_call ? "Emptying your Nerts pile ends the hand" : "With your Nerts pile empty you may call, now or later, and that ends the hand"}. You score 1 for each card in the centre and lose ${rules.penalty} for each left in your Nerts pile.`,
      ],
    }),
  },
  it: {
    keys: "Tasti",
    suits: { french: "Semi francesi", italian: "Semi italiani" },
    cloths: { blue: "Panno blu", green: "Panno verde", dark: "Panno scuro" },
    whilePlaying: "Durante il gioco",
    silentSwitch: "Non senti nulla? Controlla di non avere il silenzioso.",
    volume: "Volume",
    soundAlone: "Suoni",
    switches: {
      sound: "Suoni e vibrazione",
      leftHanded: "Per mancini",
      hands: "Anima le mosse degli avversari",
      largeIndex: "Numeri grandi",
      fourColours: "Un colore per ogni seme",
      highlight: "Evidenzia le carte giocabili",
      explain: "Spiega perché una mossa non vale",
      autoCall: "Chiudi in automatico a mazzetto finito",
      twoTaps: "Prima prendi la carta, poi scegli dove posarla",
      keys: "Scorciatoie da tastiera",
    },
    keysHelp:
      "Scegli un’azione per cambiarle tasto. Con Maiusc, il tasto di una pila ne prende la carta (di nuovo, per una scala più lunga) e il tasto dopo la posa. Anche il clic destro gira il mazzo.",
    pressKey: "Premi un tasto…",
    resetKeys: "Ripristina i tasti",
    workKey: (number) => `Gioca dalla colonna ${number}`,
    keyActions: {
      stock: "Gira il mazzo",
      nerts: "Gioca la carta del mazzetto",
      waste: "Gioca la carta degli scarti",
      c: "Posa sulle basi la carta presa",
      stuck: "Non ho mosse, o ci riprovo",
      call: "Chiudi con «Nerts!»",
      ready: "Ci sono",
      pause: "Pausa",
      help: "Mostra i tasti sul tavolo",
    },
    ruleBook: (rules, tap) => ({
      aim: [
        "Lo scopo",
        `Si gioca tutti insieme, ognuno con le sue carte. Finisci il tuo mazzetto di ${carte(rules.nerts_size)} e metti più carte che puoi sulle basi, al centro. ${rules.drag_only ? "A questo tavolo ogni carta va trascinata al suo posto." : `${tap} una carta per giocarla, o trascinala per scegliere dove.`}`,
      ],
      centre: [
        "Sulle basi",
        "Un asso apre una base. Chiunque può continuarla, a salire nello stesso seme: A, 2, 3 … 10, J, Q, K. Se due giocano sulla stessa base, vale la carta che arriva prima.",
      ],
      work: [
        "Su una colonna",
        "Le colonne scendono a colori alterni: un 7 rosso va su un 8 nero. Una carta si porta dietro quelle che ha sopra.",
      ],
      space: [
        "In una colonna vuota",
        `Ci va ${rules.runs_to_space ? "qualsiasi carta o scala" : rules.nerts_to_space ? "solo la carta del mazzetto, qualunque sia" : "la carta del mazzetto o degli scarti, qualunque sia"}.`,
      ],
      flip: [
        "Girare il mazzo",
        `${tap} il mazzo per girare ${carte(rules.flip)} sugli scarti: si gioca quella in cima. Quando il mazzo finisce, si ricomincia.`,
      ],
      stuck: [
        "Senza mosse",
        "Quando tutti dicono «Non ho mosse», la prima carta di ogni mazzo va in fondo. Alla terza volta di fila la mano finisce.",
      ],
      call: [
        "Nerts!",
        `${rules.auto_call ? "Chi finisce il mazzetto chiude la mano" : "Chi finisce il mazzetto può chiudere la mano, subito o più tardi"}. Prendi 1 punto per ogni carta sulle basi e ne perdi ${rules.penalty} per ognuna rimasta nel mazzetto.`,
      ],
    }),
  },
});
