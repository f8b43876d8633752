import { words } from "../../i18n";
import { t as below } from "../words";

export const t = words(below, {
  en: {
    takeStock: "Take the stock",
    giveStock: (name: string) => `Give ${name} the stock`,
  },
  it: {
    takeStock: "Prendi tu il mazzo",
    giveStock: (name) => `Passa il mazzo a ${name}`,
  },
});
