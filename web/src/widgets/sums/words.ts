import { carte, count, words } from "../../i18n";
import { t as below } from "../words";

export const t = words(below, {
  en: {
    centre: (n: number) => `${count(n, "card")} in the centre`,
    nerts: (n: number, penalty: number) =>
      n
        ? `${count(n, "card")} left in the Nerts pile, ${penalty ? `${count(penalty, "point")} off for each` : "with no penalty"}`
        : "No cards left in the Nerts pile",
    bonus: "Bonus",
    floor: "Given back, as nobody goes below zero",
    thisHandSum: "This hand",
    before: "Points before it",
  },
  it: {
    centre: (n) => `${carte(n)} sulle basi`,
    nerts: (n, penalty) =>
      n
        ? `${carte(n)} ancora nel mazzetto, ${penalty ? `${count(penalty, "punto", "punti")} in meno per ognuna` : "senza penalità"}`
        : "Nessuna carta nel mazzetto",
    bonus: "Bonus",
    floor: "Abbuonati: non si va sotto zero",
    thisHandSum: "Questa mano",
    before: "Punti precedenti",
  },
});
