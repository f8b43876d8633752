import { words } from "../../i18n";
import { t as below } from "../../widgets/options/words";

export const t = words(below, {
  en: {
    playBots: "Play against bots",
    botCount: "Bots",
    levelOf: (number: number) => `Level of bot ${number}`,
    play: "Play",
    seats: "Set teams or handicaps first",
    offline: "No connection: the rules can change once it is back.",
    done: "Done",
    presets: { classic: "Classic", quick: "Quick", children: "Children", duel: "Duel" },
    teams: "Teams",
    noTeams: "None",
    handicaps: "Handicaps",
    suggest: "Suggest from the standings",
    alreadyEven: "The results are close: nobody needs a handicap.",
    suggestLater: "After a match, the table can suggest handicaps from its standings.",
  },
  it: {
    playBots: "Gioca contro i bot",
    botCount: "Bot",
    levelOf: (number) => `Livello del bot ${number}`,
    play: "Gioca",
    seats: "Prima scegli squadre o vantaggi",
    offline: "Connessione assente: potrai cambiare le regole appena torna.",
    done: "Fatto",
    presets: { classic: "Classica", quick: "Veloce", children: "Junior", duel: "Duello" },
    teams: "Squadre",
    noTeams: "Nessuna",
    handicaps: "Vantaggi",
    suggest: "Proponi in base alla classifica",
    alreadyEven: "I risultati sono vicini: non serve nessun vantaggio.",
    suggestLater: "Dopo una partita, il tavolo può proporre i vantaggi in base alla classifica.",
  },
});
