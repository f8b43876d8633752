import { words } from "../../i18n";
import { t as below } from "../../widgets/words";

export const t = words(below, {
  en: {
    title: "Lesson",
    step: (number: number, of: number) => `Step ${number} of ${of}`,
    /** What a step is about; what to do; and what then, for someone who plays with two taps. */
    steps: (tap: string, card: string) => ({
      ace: [
        "Race to empty your Nerts pile. An ace starts a pile in the centre.",
        `${tap} the glowing ace`,
        "then the centre",
      ],
      two: [
        "The centre builds up by suit. Each card there is a point.",
        `${tap} the ${card}`,
        "then the centre",
      ],
      queen: [
        "Work piles run down, red on black and black on red.",
        `${tap} the queen (Q)`,
        "then the king",
      ],
      jack: ["You can drag, too.", "Drag the jack (J) onto the queen"],
      space: ["An empty work pile takes any Nerts card.", `${tap} the 9`, "then the space"],
      flip: ["Nothing to play?", `${tap} the stock to flip three cards`],
      race: [
        "There are no turns! Moka has just played the 3.",
        `${tap} your 4 at once`,
        "then the centre",
      ],
      last: [
        "Each card left in your Nerts pile costs 2 points.",
        `${tap} the last one`,
        "then the centre",
      ],
      call: ["Your Nerts pile is empty.", `${tap} “Nerts!” to end the hand`],
    }),
    notThat: "Not that one.",
    doneTitle: "That’s all there is to it!",
    done: "A point for each card in the centre, minus two for each one left in the Nerts pile. When nothing fits, keep flipping. If a whole stock brings nothing, say “I’m stuck”.",
    finish: "Got it",
    play: "Now for real",
    skip: "Skip",
    leave: "Leave the lesson",
  },
  it: {
    title: "Lezione",
    step: (number, of) => `Passo ${number} di ${of}`,
    steps: (tap, card) => ({
      ace: [
        "Devi finire il mazzetto prima degli altri. Un asso apre una base.",
        `${tap} l’asso illuminato`,
        "poi le basi",
      ],
      two: [
        "Sulle basi si sale con lo stesso seme: ogni carta vale un punto.",
        `${tap} il ${card}`,
        "poi le basi",
      ],
      queen: ["Le colonne scendono, alternando rosso e nero.", `${tap} la donna (Q)`, "poi il re"],
      jack: ["Puoi anche trascinare.", "Porta il fante (J) sulla donna"],
      space: [
        "In una colonna vuota va qualsiasi carta del mazzetto.",
        `${tap} il 9`,
        "poi la colonna vuota",
      ],
      flip: ["Niente da giocare?", `${tap} il mazzo per girare tre carte`],
      race: [
        "Non ci sono turni! Moka ha appena messo il 3.",
        `${tap} subito il tuo 4`,
        "poi le basi",
      ],
      last: ["Ogni carta rimasta nel mazzetto costa 2 punti.", `${tap} l’ultima`, "poi le basi"],
      call: ["Hai finito il mazzetto.", `${tap} «Nerts!» per chiudere la mano`],
    }),
    notThat: "Non quella.",
    doneTitle: "Tutto qui!",
    done: "Un punto per ogni carta sulle basi, meno due per ognuna rimasta nel mazzetto. Se non hai niente da giocare, continua a girare. Se in tutto il mazzo non c’è niente, premi «Non ho mosse».",
    finish: "Ho capito",
    play: "Ora si fa sul serio",
    skip: "Salta",
    leave: "Esci dalla lezione",
  },
});
