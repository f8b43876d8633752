import { words } from "../../i18n";
import { t as below } from "../../widgets/words";

export const t = words(below, {
  en: {
    title: "Lesson",
    yourSeat: "You",
    step: (number: number, of: number) => `Step ${number} of ${of}`,
    /** What a step is about; what to do; and what to do with two taps, if that differs. */
    steps: {
      ace: [
        "The glowing ace tops your Nerts pile, which you race to empty.",
        "Tap it to start a pile in the centre.",
        "Tap it, then tap the centre to start a pile.",
      ],
      two: [
        "The centre builds up in the same suit, and each card there is a point.",
        "Tap the 2 of hearts.",
        "Tap the 2 of hearts, then the centre.",
      ],
      queen: [
        "Work piles run down, alternating red and black: K is the king, Q the queen, J the jack.",
        "Tap the queen.",
        "Tap the queen, then the king.",
      ],
      jack: [
        "You can drag, too.",
        "Drag the black jack onto the red queen.",
        "Or tap the black jack, then the red queen.",
      ],
      space: ["A space takes any Nerts card.", "Tap the 9.", "Tap the 9, then the space."],
      flip: ["Nothing to play?", "Tap the stock to flip three cards."],
      race: [
        "There are no turns! Moka has just played the 3.",
        "Quick, tap your 4.",
        "Quick, tap your 4, then the centre.",
      ],
      last: ["Each card left in your Nerts pile costs 2 points.", "Play the last one."],
      call: ["Your Nerts pile is empty.", "Call “Nerts!” to end the hand."],
    },
    notThat: "Try the glowing card first.",
    doneTitle: "That’s all there is to it!",
    done: "A point for each card in the centre, minus two for each one left in the Nerts pile. First to 100 wins. If nothing fits, say “I’m stuck”.",
    finish: "Got it",
    leave: "Leave the lesson",
  },
  it: {
    title: "Lezione",
    yourSeat: "Tu",
    step: (number, of) => `Passo ${number} di ${of}`,
    steps: {
      ace: [
        "L’asso illuminato è in cima al tuo mazzetto, che devi svuotare.",
        "Toccalo per aprire una base al centro.",
        "Toccalo, poi tocca il centro per aprire una base.",
      ],
      two: [
        "Le basi salgono nello stesso seme, e ogni carta lì vale un punto.",
        "Tocca il 2 di cuori.",
        "Tocca il 2 di cuori, poi il centro.",
      ],
      queen: [
        "Le colonne scendono a colori alterni: K è il re, Q la donna, J il fante.",
        "Tocca la donna.",
        "Tocca la donna, poi il re.",
      ],
      jack: [
        "Puoi anche trascinare.",
        "Porta il fante nero sulla donna rossa.",
        "Oppure tocca il fante nero, poi la donna rossa.",
      ],
      space: [
        "In una colonna vuota va qualsiasi carta del mazzetto.",
        "Tocca il 9.",
        "Tocca il 9, poi la colonna vuota.",
      ],
      flip: ["Niente da giocare?", "Tocca il tallone per girare tre carte."],
      race: [
        "Non ci sono turni! Moka ha appena giocato il 3.",
        "Presto, tocca il tuo 4.",
        "Presto, tocca il tuo 4, poi il centro.",
      ],
      last: ["Ogni carta rimasta nel mazzetto costa 2 punti.", "Gioca l’ultima."],
      call: ["Il mazzetto è finito.", "Chiama «Nerts!» per chiudere la mano."],
    },
    notThat: "Prima prova con la carta illuminata.",
    doneTitle: "Tutto qui!",
    done: "Un punto per ogni carta sulle basi, meno due per ognuna rimasta nel mazzetto. Vince chi arriva a 100. Se non va più nulla, premi «Non ho mosse».",
    finish: "Ho capito",
    leave: "Esci dalla lezione",
  },
});
