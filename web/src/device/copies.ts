// A game that went on differently on two devices is kept twice. The copy is ORIGINAL-SOMETHING.

export const originalId = (id: string): string => id.split("-")[0] ?? id;

/** The same for a game and its copies, so that what they share counts once. */
export const withOriginalPath = (text: string): string =>
  text.replace(/(\/game\/[a-z0-9]+)-[a-z0-9-]+/, "$1");
