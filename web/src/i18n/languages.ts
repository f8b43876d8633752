// The first is the default. List another, and `tsc` asks for its words in every folder.
export const LANGUAGES = [
  { code: "en", name: "English", locale: "en-GB" },
  // Niente forme al maschile o al femminile per chi legge: "Ci sono", "Non ho mosse".
  { code: "it", name: "Italiano", locale: "it" },
] as const;

export type InEveryLanguage<Words> = Record<(typeof LANGUAGES)[number]["code"], Words>;
