import { carte, count, words } from "../../i18n";
import type { Rules } from "../../protocol/messages";
import { t as below } from "../../widgets/words";

export const t = words(below, {
  en: {
    keys: "Keys",
    silentSwitch: "No sound? This device plays none while it is in silent mode.",
    volume: "Volume",
    soundAlone: "Sound",
    switches: {
      sound: "Sound and vibration",
      leftHanded: "Left-handed",
      hands: "Show the rivals’ hands",
      fourColours: "Four-colour deck",
      highlight: "Highlight cards that can be played",
      explain: "Say why a move is refused",
      autoCall: "Call “Nerts!” automatically",
      twoTaps: "Two taps or clicks: pick a card up, then put it down",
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
    ruleBook: (rules: Rules) => [
      [
        "The aim",
        `Everyone plays at once, each with a deck of their own. Empty your Nerts pile of ${count(rules.nerts_size, "card")} and get as many cards as you can into the centre.`,
      ],
      [
        "The centre",
        "An ace starts a pile. Anyone can build on it, upwards in the same suit: A, 2, 3 … 10, J (jack), Q (queen), K (king). When two go for one place, the faster hand gets it.",
      ],
      [
        "Your work piles",
        `They run down in alternating colours: a red 7 goes on a black 8. A card carries along those on top of it. A space takes ${rules.runs_to_space ? "any card or run" : "the Nerts card or the waste’s card"}.`,
      ],
      [
        "The stock",
        `Tap it to flip ${count(rules.flip, "card")} onto the waste. Only the top one can be played. When the stock runs out, tap again to start it over.`,
      ],
      [
        "Tap or drag",
        rules.drag_only
          ? "At this table, drag each card to its place."
          : "A tap sends a card to the centre if it can, or else to a work pile. Drag it to choose the place yourself.",
      ],
      [
        "Stuck",
        "When everyone says they are stuck, each stock moves on by one card. The third time in a row, the hand ends.",
      ],
      [
        "Nerts!",
        `${rules.auto_call ? "Emptying your Nerts pile ends the hand" : "With your Nerts pile empty you may call, now or later, and that ends the hand"}. You score 1 for each card in the centre and lose ${rules.penalty} for each left in your Nerts pile.`,
      ],
    ],
  },
  it: {
    keys: "Tasti",
    silentSwitch: "Non senti nulla? In modalità silenziosa questo dispositivo non suona.",
    volume: "Volume",
    soundAlone: "Suoni",
    switches: {
      sound: "Suoni e vibrazione",
      leftHanded: "Tallone a sinistra",
      hands: "Mostra le mani degli altri",
      fourColours: "Mazzo a quattro colori",
      highlight: "Evidenzia le carte giocabili",
      explain: "Spiega perché una mossa non vale",
      autoCall: "Chiama «Nerts!» in automatico",
      twoTaps: "Due tocchi o clic: prendi la carta, poi la posi",
      keys: "Scorciatoie da tastiera",
    },
    keysHelp:
      "Scegli un’azione per cambiarle tasto. Con Maiusc, il tasto di un mazzo prende la sua carta (di nuovo, per una scala più lunga) e il tasto dopo la posa. Anche il clic destro gira il tallone.",
    pressKey: "Premi un tasto…",
    resetKeys: "Torna ai soliti tasti",
    workKey: (number) => `Gioca dalla colonna ${number}`,
    keyActions: {
      stock: "Gira il tallone",
      nerts: "Gioca la carta del mazzetto",
      waste: "Gioca la carta degli scarti",
      c: "Posa sulle basi la carta presa",
      stuck: "Non ho mosse, o ci riprovo",
      call: "Chiama «Nerts!»",
      ready: "Ci sono",
      pause: "Pausa",
      help: "Mostra i tasti sul tavolo",
    },
    ruleBook: (rules) => [
      [
        "Lo scopo",
        `Si gioca in contemporanea, con un mazzo a testa. Svuota il tuo mazzetto di ${carte(rules.nerts_size)} e porta più carte che puoi sulle basi, al centro.`,
      ],
      [
        "Le basi",
        "Un asso apre una base. Chiunque può continuarla, a salire nello stesso seme: A, 2, 3 … 10, J (fante), Q (donna), K (re). Se in due puntano allo stesso posto, lo prende la mano più svelta.",
      ],
      [
        "Le tue colonne",
        `Scendono di valore a colori alterni: un 7 rosso va su un 8 nero. Una carta porta con sé quelle che ha sopra. In una colonna vuota va ${rules.runs_to_space ? "qualsiasi carta o scala" : "la carta del mazzetto o degli scarti"}.`,
      ],
      [
        "Il tallone",
        `Toccalo per girare ${carte(rules.flip)} sugli scarti. Si gioca solo quella in cima. Quando il tallone finisce, toccalo ancora per ricominciare.`,
      ],
      [
        "Tocca o trascina",
        rules.drag_only
          ? "A questo tavolo ogni carta va trascinata al suo posto."
          : "Un tocco manda la carta su una base, se può, altrimenti su una colonna. Trascinala per scegliere tu il posto.",
      ],
      [
        "Senza mosse",
        "Quando tutto il tavolo dice «Non ho mosse», ogni tallone scala di una carta. Alla terza volta di fila la mano finisce.",
      ],
      [
        "Nerts!",
        `${rules.auto_call ? "Finito il mazzetto, la mano si chiude" : "Finito il mazzetto puoi chiamare, subito o più tardi, e la mano si chiude"}. Prendi 1 punto per ogni carta sulle basi e ne perdi ${rules.penalty} per ognuna rimasta nel mazzetto.`,
      ],
    ],
  },
});
