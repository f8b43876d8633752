import { words } from "../../i18n";
import { t as below } from "../../widgets/words";

export const t = words(below, {
  en: {
    matchGoesOn: "The match goes on",
    left: "left",
    joining: (names: string) => `Joining: ${names}`,
    yourTeamWins: "Your team wins!",
    youCalled: "You called Nerts!",
    youWin: "You win!",
    youBothWin: "You two win!",
    nextIn: (names: string) => `In line for the next match: ${names}`,
    levelChange: (isUp: boolean, level: number, name: string) =>
      `The bots go ${isUp ? "up" : "down"} to level ${level}: ${name} takes over.`,
    over: "The match is over",
    beat: (winner: string, loser: string, card: string, seconds: string) =>
      `${winner} beat ${loser} with the ${card}, by ${seconds}\u00a0s.`,
    watchIt: "Watch it in the replay",
    together: (names: string, total: string) => `${names} together: ${total}`,
  },
  it: {
    matchGoesOn: "La partita continua",
    left: "ha lasciato",
    joining: (names) => `In arrivo: ${names}`,
    yourTeamWins: "Vince la tua squadra!",
    youCalled: "Hai chiuso!",
    youWin: "Hai vinto!",
    youBothWin: "Avete vinto!",
    nextIn: (names) => `In coda per la prossima partita: ${names}`,
    levelChange: (isUp, level, name) =>
      `I bot ${isUp ? "salgono" : "scendono"} al livello ${level}: entra ${name}.`,
    over: "La partita è finita",
    beat: (winner, loser, card, seconds) =>
      `${winner} ha bruciato ${loser} per ${seconds}\u00a0s: ${card}.`,
    watchIt: "Guardalo alla moviola",
    together: (names, total) => `${names} insieme: ${total}`,
  },
});
