import { words } from "../../../i18n";
import { t as below } from "../words";

export const t = words(below, {
  en: {
    join: "Join",
    doorTitle: "Knock, knock",
    whose: (name: string) => `This is ${name}’s table`,
    reasons: {
      no_regular: "None of its regulars is here, and a newcomer waits for one.",
      locked: "At this table, newcomers wait to be let in.",
      new_device: "The table has not seen you on this device before.",
      removed: "You were removed from this table.",
    },
    soon: "Stay on this page: you will come in as soon as one arrives.",
    ownTable: "Start a table of your own",
    ask: (names: string) => `Waiting for a tap on “Let in”, from ${names}.`,
    otherDevice: "your other device",
    nobody: "Nobody who can let you in is here yet.",
    operator: "I run this server",
    key: "The key that “cheppalle key” prints",
    taken: (name: string) => `This table already knows someone called ${name}. Is that you?`,
    isMe: "Yes, that’s me",
    notMe: "No, we only share the name",
    otherName: "Choose another name",
  },
  it: {
    join: "Entra",
    doorTitle: "Toc toc",
    whose: (name) => `Questo è il tavolo di ${name}`,
    reasons: {
      no_regular: "Non c’è nessuno di casa, e chi arriva per la prima volta aspetta.",
      locked: "A questo tavolo chi arriva per la prima volta aspetta il via libera.",
      new_device: "È la prima volta che entri da questo dispositivo.",
      removed: "Non fai più parte di questo tavolo.",
    },
    soon: "Resta su questa pagina: entri appena arriva qualcuno.",
    ownTable: "Apri un tavolo tuo",
    ask: (names) => `Può farti entrare ${names}: basta un tocco.`,
    otherDevice: "l’altro tuo dispositivo",
    nobody: "Per ora non c’è nessuno che possa farti entrare.",
    operator: "Il server è mio",
    key: "La chiave stampata da «cheppalle key»",
    taken: (name) => `A questo tavolo c’è già chi si chiama ${name}. Sei tu?`,
    isMe: "Sì, sono io",
    notMe: "No, abbiamo solo lo stesso nome",
    otherName: "Scegli un altro nome",
  },
});
