import { words } from "../../i18n";
import { t as below } from "../../widgets/options/words";

export const t = words(below, {
  en: {
    playBots: "Play against bots",
    botCount: "Bots",
    level: "Level",
    follows: "The level follows your results",
    play: (length: string) => `Play ${length}`,
    comfortMeans: {
      relaxed: "At most 10 cards in the Nerts pile · −1 per card left · hints",
      child: "At most 7 cards in the Nerts pile · no penalty · 1 card per flip · hints",
    },
    seats: "Arrange the table first",
    offline: "No connection: the rules can change once it is back.",
    done: "Done",
    presets: { classic: "Classic", quick: "Quick", duel: "Duel" },
    teams: "Teams",
    noTeams: "None",
  },
  it: {
    playBots: "Gioca contro i bot",
    botCount: "Bot",
    level: "Livello",
    follows: "Il livello si adatta a te",
    play: (length) => `Gioca ${length}`,
    comfortMeans: {
      relaxed: "Al massimo 10 carte nel mazzetto · −1 per ogni carta rimasta · suggerimenti",
      child:
        "Al massimo 7 carte nel mazzetto · nessuna penalità · 1 carta alla volta · suggerimenti",
    },
    seats: "Prepara il tavolo",
    offline: "Sei offline: potrai cambiare le regole quando torna la connessione.",
    done: "Fatto",
    presets: { classic: "Classica", quick: "Veloce", duel: "Duello" },
    teams: "Squadre",
    noTeams: "Nessuna",
  },
});
