// Where this page came from: a server, or a static site under any path.
const { site, build = "", relays, ice = "[]" } = document.documentElement.dataset;

export const BUILD = build;
export const ROOT = new URL(/* @vite-ignore */ "..", import.meta.url);
export const hasServer = site === undefined;
/** The server that a static site links to. */
export const linkedServer = site || null;

/** Through these, browsers find each other. With none, no phone can host. */
export const RELAYS = relays ? relays.split(" ") : [];
export const ICE_SERVERS: RTCIceServer[] = JSON.parse(ice);

/** A static host knows no routes, so all but a server's tables come after a #. */
export function addressOf(path: string): string {
  if (hasServer && path.startsWith("/t/")) return path;
  return ROOT.pathname + (path === "/" ? "" : `#${path}`);
}

/** Without what a sentence or a chat app has added to its end. */
export const pathAfterHash = (link: string): string | undefined => /#(\/[\w/-]*)/.exec(link)?.[1];

export const currentPath = (): string =>
  pathAfterHash(location.hash) ?? (hasServer ? location.pathname : "/");

export const currentQuery = (): string => location.hash.split("?")[1] ?? location.search;
