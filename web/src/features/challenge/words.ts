import { words } from "../../i18n";
import { t as below } from "../../widgets/characters/words";

export const t = words(below, {
  en: {
    play: "Play",
    time: "Time",
    otherTerms: "These were not the challenge’s rules or bots, so the hands cannot be compared.",
    playOnItsTerms: "Play the challenge as it was sent",
    send: "A friend who opens this link gets the same cards against the same bots, with your hand running beside theirs.",
    scored: (name: string, score: string) => `${name} scored ${score}. Can you do better?`,
    what: "One hand of Nerts, with the same cards against the same bots. Their Nerts count and score run beside yours.",
    broken:
      "This challenge’s link is cut short, damaged or from a newer Cheppalle. Ask for it again.",
    points: "Points",
    better: (name: string) => `${name} did better`,
    sendBack: "Send the result back:",
    make: "Challenge a friend",
    sender: "Challenger",
    taker: "Friend",
    tries: "Try",
    triedBefore: (n: number) => `You have seen these cards, so your result will say “try ${n}”.`,
  },
  it: {
    play: "Gioca",
    time: "Tempo",
    otherTerms:
      "Regole o bot erano diversi da quelli della sfida: le mani non si possono confrontare.",
    playOnItsTerms: "Gioca la sfida così com’era",
    send: "Chi apre questo link gioca le tue stesse carte contro gli stessi bot, e intanto vede come andavi tu.",
    scored: (name, score) => `${name} ha fatto ${score}. Sai fare di meglio?`,
    what: "Una mano di Nerts, con le stesse carte contro gli stessi bot. Mentre giochi vedi a che punto era chi ti sfida.",
    broken:
      "Il link di questa sfida è incompleto, danneggiato o di una versione più recente. Fattelo rimandare.",
    points: "Punti",
    better: (name) => `Ha fatto meglio ${name}`,
    sendBack: "Rimanda il risultato:",
    make: "Sfida un amico",
    sender: "Chi sfida",
    taker: "Chi risponde",
    tries: "Tentativo",
    triedBefore: (n) => `Hai già visto queste carte: il risultato dirà «tentativo ${n}».`,
  },
});
