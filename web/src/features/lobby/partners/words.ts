import { words } from "../../../i18n";
import { t as below } from "../words";

export const t = words(below, {
  en: {
    unseated: (names: string) => `No seat yet for ${names}. Pair up, and everyone plays.`,
    offer: "Play as a pair, on one deck, with:",
    withWhom: (name: string, youFlip: boolean) =>
      `You and ${name} share a deck. Both play any card, and ${youFlip ? "you flip" : `${name} flips`} the stock.`,
    part: "Play apart",
    draw: "Draw partners by lot",
    partner: "Partner",
    nobody: "Nobody",
  },
  it: {
    unseated: (names) => `Manca il posto per ${names}. A coppie giocano tutti.`,
    offer: "Gioca in coppia, con le stesse carte, insieme a:",
    withWhom: (name, youFlip) =>
      `Sei in coppia con ${name}. Le carte le giocate in due, e il mazzo lo ${youFlip ? "giri tu" : `gira ${name}`}.`,
    part: "Sciogli la coppia",
    draw: "Sorteggia le coppie",
    partner: "In coppia con",
    nobody: "Nessuno",
  },
});
