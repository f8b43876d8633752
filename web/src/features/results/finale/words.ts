import { carte, count, words } from "../../../i18n";
import type { Award } from "../../../protocol/messages";
import { t as below } from "../words";

export const t = words(below, {
  en: {
    awards: "Awards",
    /** A title, and the fact behind it. */
    awardKinds: {
      comeback: (n) => ["Best comeback", `made up ${count(n, "point")} on the leader`],
      quickest_call: (_, time) => ["Quickest hand", `called Nerts in ${time}`],
      most_races: (n) => ["Most races won", `got there first ${n === 1 ? "once" : `${n} times`}`],
      best_hand: (n) => ["Best hand", `${count(n, "point")} in one hand`],
      most_calls: (n) => ["Most calls", `called Nerts ${n === 1 ? "once" : `${n} times`}`],
      most_centre: (n) => ["Master builder", `${count(n, "card")} in the centre, the most`],
      most_kings: (n) => ["Kingmaker", `closed ${count(n, "pile")}, the most`],
      most_aces: (n) => ["Ace hunter", `started ${count(n, "pile")}, the most`],
      steadiest: (n) => [
        "Steadiest",
        n ? `every hand within ${count(n, "point")}` : "the same score in every hand",
      ],
      own_best_hand: (n) => ["Their own best hand", `${count(n, "point")} in one hand`],
      own_calls: (n) => ["A voice at the table", `called Nerts ${n === 1 ? "once" : `${n} times`}`],
      own_races: (n) => ["Quick fingers", `won ${count(n, "race")}`],
      own_aces: (n) => ["Off to a start", `started ${count(n, "pile")} with an ace`],
      own_centre: (n) => ["Lent a hand", `${count(n, "card")} in the centre`],
      own_hands: (n) => ["There to the end", `${count(n, "hand")} played`],
    } satisfies Record<Award["kind"], (n: number, time: string) => string[]>,
  },
  it: {
    awards: "Premi",
    awardKinds: {
      comeback: (n) => [
        "La rimonta",
        `${count(n, "punto", "punti")} recuperati su chi era in testa`,
      ],
      quickest_call: (_, time) => ["La mano più veloce", `Nerts in ${time}`],
      most_races: (n) => ["Più volate vinte", `ha bruciato qualcuno ${count(n, "volta", "volte")}`],
      best_hand: (n) => ["La mano migliore", `${count(n, "punto", "punti")} in una mano`],
      most_calls: (n) => ["Più chiusure", `ha chiuso ${count(n, "volta", "volte")}`],
      most_centre: (n) => ["Capomastro", `${carte(n)} sulle basi, più di chiunque`],
      most_kings: (n) => [
        "Colpo da re",
        `${count(n, "base chiusa", "basi chiuse")}, più di chiunque`,
      ],
      most_aces: (n) => [
        "Asso nella manica",
        `${count(n, "base aperta", "basi aperte")}, più di chiunque`,
      ],
      steadiest: (n) => [
        "Passo costante",
        n ? `tutte le mani entro ${count(n, "punto", "punti")}` : "gli stessi punti in ogni mano",
      ],
      own_best_hand: (n) => ["La sua mano migliore", `${count(n, "punto", "punti")} in una mano`],
      own_calls: (n) => ["Voce in capitolo", `ha chiuso ${count(n, "volta", "volte")}`],
      own_races: (n) => ["Dita svelte", count(n, "volata vinta", "volate vinte")],
      own_aces: (n) => ["Apripista", count(n, "base aperta", "basi aperte")],
      own_centre: (n) => ["Ha dato una mano", `${carte(n)} sulle basi`],
      own_hands: (n) => ["Fino in fondo", count(n, "mano giocata", "mani giocate")],
    },
  },
});
