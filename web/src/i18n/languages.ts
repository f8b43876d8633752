// To add a language, write its two catalogues and list it here. The first is the default.
export const LANGUAGES = [
  { code: "en", name: "English", load: () => import("./en"), loadMore: () => import("./en-more") },
  { code: "it", name: "Italiano", load: () => import("./it"), loadMore: () => import("./it-more") },
] as const;

export type Language = (typeof LANGUAGES)[number];
