import { words } from "../../i18n";
import { t as below } from "../characters/words";

export const t = words(below, {
  en: {
    endsBy: "The match goes by",
    endings: ["Points", "Hands played", "Hands won"],
    labels: {
      target: "Points to win",
      hands: "Hands",
      hands_to_win: "Hands to win",
      nerts_size: "Cards in the Nerts pile",
      work_piles: "Work piles",
      flip: "Cards per flip",
      penalty: "Penalty per Nerts card",
      call_bonus: "Bonus for calling",
      king_bonus: "Bonus for a king",
      runs_to_space: "A run may move into a space",
      nerts_to_space: "A space takes only the Nerts card",
      auto_call: "An empty Nerts pile ends the hand",
      drag_only: "Drag only, with no highlighting",
      floor_zero: "No score below zero",
      winner_takes_more: "A hand’s winner gets one more Nerts card",
      bonus: "Bonus per hand",
    },
  },
  it: {
    endsBy: "La partita va a",
    endings: ["Punti", "Mani giocate", "Mani vinte"],
    labels: {
      target: "Punti per vincere",
      hands: "Mani",
      hands_to_win: "Mani da vincere",
      nerts_size: "Carte nel mazzetto",
      work_piles: "Colonne",
      flip: "Carte da girare alla volta",
      penalty: "Penalità per carta nel mazzetto",
      call_bonus: "Bonus per chi chiude",
      king_bonus: "Bonus per un re",
      runs_to_space: "Una scala può andare in una colonna vuota",
      nerts_to_space: "In una colonna vuota va solo il mazzetto",
      auto_call: "Chi finisce il mazzetto chiude subito",
      drag_only: "Solo trascinando, senza aiuti",
      floor_zero: "Mai sotto zero",
      winner_takes_more: "Chi vince la mano ha una carta in più nel mazzetto",
      bonus: "Bonus a ogni mano",
    },
  },
});
