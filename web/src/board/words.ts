import { carte, count, words } from "../i18n";
import { t as below } from "../widgets/words";

export const t = words(below, {
  en: {
    piles: {
      centreArea: "Centre",
      centre: (card: string, owner: string) => `Centre pile: ${card}, from ${owner}`,
      nerts: (left: number, card: string) => `Nerts pile, ${count(left, "card")}: ${card}`,
      work: (number: number, cards: string) => `Work pile ${number}: ${cards}`,
      stock: (left: number) => `Stock, ${count(left, "card")}`,
      waste: (card: string) => `Waste: ${card}`,
      empty: "empty",
      faceDown: "Face-down cards",
    },
    pileNames: {
      centre: "Centre",
      nerts: "Nerts pile",
      work: "Work piles",
      waste: "Waste",
      stock: "Stock",
    },
    points: (points: number) => count(points, "pt").replace("-", "−"),
    hasLeft: "has left",
    lag: (ms: number) => `Connection: ${ms} ms there and back`,
    stuckBadge: "stuck",
    call: "Nerts!",
    first: (name: string) => `${name} first!`,
    mayCall: "Your Nerts pile is empty: you may call.",
  },
  it: {
    piles: {
      centreArea: "Basi",
      centre: (card, owner) => `Base: ${card}, di ${owner}`,
      nerts: (left, card) => `Mazzetto, ${carte(left)}: ${card}`,
      work: (number, list) => `Colonna ${number}: ${list}`,
      stock: (left) => `Mazzo, ${carte(left)}`,
      waste: (card) => `Scarti: ${card}`,
      empty: "nessuna carta",
      faceDown: "Carte coperte",
    },
    pileNames: {
      centre: "Basi",
      nerts: "Mazzetto",
      work: "Colonne",
      waste: "Scarti",
      stock: "Mazzo",
    },
    points: (points) => `${points} pt`.replace("-", "−"),
    hasLeft: "ha lasciato",
    lag: (ms) => `Connessione: ${ms} ms di ritardo`,
    stuckBadge: "senza mosse",
    call: "Nerts!",
    first: (name) => `${name} fa prima!`,
    mayCall: "Hai finito il mazzetto: puoi chiudere.",
  },
});
