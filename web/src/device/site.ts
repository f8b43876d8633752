// Where this page came from: a server, or a static site under any path.
const { site, build = "" } = document.documentElement.dataset;

export const BUILD = build;
export const ROOT = new URL(/* @vite-ignore */ "..", import.meta.url);
export const hasServer = site === undefined;
/** The server that a static site links to. */
export const linkedServer = site || null;

/** A static host knows no routes, so all but a server's tables come after a #. */
export function addressOf(path: string): string {
  if (path.startsWith("/t/")) return path;
  return ROOT.pathname + (path === "/" ? "" : `#${path}`);
}

export function currentPath(): string {
  if (location.hash.startsWith("#/")) return location.hash.slice(1);
  return hasServer ? location.pathname : "/";
}
