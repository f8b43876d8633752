// To add a language, write its catalogue and list it here. The first is the default.
export const LANGUAGES = [
  { code: "en", name: "English", load: () => import("./en") },
  { code: "it", name: "Italiano", load: () => import("./it") },
] as const;

export type Language = (typeof LANGUAGES)[number];
