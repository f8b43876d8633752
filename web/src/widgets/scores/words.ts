import { words } from "../../i18n";
import { t as below } from "../words";

export const t = words(below, {
  en: {
    podium: "Podium",
    podiumPoints: (points: string) => `${points} ${/^−?1$/.test(points) ? "pt" : "pts"}`,
  },
  it: {
    podium: "Podio",
    podiumPoints: (points) => `${points} pt`,
  },
});
