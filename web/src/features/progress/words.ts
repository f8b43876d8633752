import { words } from "../../i18n";
import { t as below } from "../../widgets/characters/words";

export const t = words(below, {
  en: {
    title: "Progress",
    level: (level: string) => `You play like level\u00a0${level}`,
    margin: (low: string, high: string, hands: number) =>
      `Probably between ${low} and ${high}, going by your last ${hands === 1 ? "hand" : `${hands} hands`} against bots.`,
    none: "What is your level?",
    how: "Play a hand against bots, by the standard rules, and this page will tell you.",
    rivals: "Rivals",
    holdsBack: {
      pace: "Pace is holding you back",
      choices: "Choices are holding you back",
      luck: "Only luck is holding you back",
      nothing: "Nothing is holding you back",
    },
    meanOf: (hands: number) =>
      `Points a hand, over your last ${hands === 1 ? "hand" : `${hands} hands`}.`,
    pace: "Moves a minute",
    lead: "Lead over the bots",
    misses: "Missed chances",
    eachPoint: (hands: number) =>
      hands === 1 ? "Hand by hand." : `Each point is the mean of ${hands} hands.`,
  },
  it: {
    title: "Progressi",
    level: (level) => `Giochi da livello\u00a0${level}`,
    margin: (low, high, hands) =>
      `Probabilmente tra ${low} e ${high}, a giudicare ${hands === 1 ? "dall’ultima mano" : `dalle ultime ${hands} mani`} contro i bot.`,
    none: "Qual è il tuo livello?",
    how: "Gioca una mano contro i bot, con le regole classiche, e questa pagina te lo dirà.",
    rivals: "Rivali",
    holdsBack: {
      pace: "A frenarti è il ritmo",
      choices: "A frenarti sono le scelte",
      luck: "A frenarti è solo la sfortuna",
      nothing: "Non ti frena niente",
    },
    meanOf: (hands) =>
      `Punti a mano, ${hands === 1 ? "nell’ultima mano" : `nelle ultime ${hands} mani`}.`,
    pace: "Mosse al minuto",
    lead: "Distacco dai bot",
    misses: "Occasioni perse",
    eachPoint: (hands) =>
      hands === 1 ? "Mano per mano." : `Ogni punto è la media di ${hands} mani.`,
  },
});
