// Cyrillic and Greek capitals that look like the Latin ones under them.
const [LOOK_ALIKES, LATIN] = ["АСЕНКМРТХУΑΕΗΚΜΝΡΤΧΥ", "ACEHKMPTXYAEHKMNPTXY"];

/** The code in whatever was typed or pasted: any case, spaces, dashes, or the whole link. */
export function tidyCode(typed: string): string {
  const inLink = /\/t\/([^/?#\s]+)/i.exec(typed)?.[1];
  const capitals = (inLink ?? typed).normalize("NFKC").toUpperCase();
  return capitals.replace(/[^A-Z0-9]/g, (other) => LATIN.charAt(LOOK_ALIKES.indexOf(other)));
}

/** A server's. The code of a table on a phone is far longer. */
export const isShortCode = (code: string): boolean => code.length === 6;
