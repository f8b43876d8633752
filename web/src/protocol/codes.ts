/** The code in whatever was typed or pasted: any case, spaces, dashes, or the whole link. */
export function tidyCode(typed: string): string {
  const inLink = /\/t\/([^/?#\s]+)/i.exec(typed)?.[1];
  return (inLink ?? typed).replace(/[^a-z0-9]/gi, "").toUpperCase();
}
