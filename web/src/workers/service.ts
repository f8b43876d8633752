// Keeps the page, and the engine once it is asked for. Each build has a cache of its own, which
// lasts while any tab runs that build, so an update changes nothing under a game.
import { cacheName } from "../device/cache-name";

declare const self: ServiceWorkerGlobalScope;
declare const PAGE_NAMES: string[];
declare const ENGINE_NAMES: string[];

const BUILD = "{{build}}";
const PATIENCE_MS = 3000;

const root = self.registration.scope;
const own = cacheName(root, BUILD);
const hasServer = location.search !== "?site";
const urlOf = (name: string) => `${root}assets/${name}`;

async function fillCache(): Promise<void> {
  const shell = await fetch(root, { cache: "reload" });
  if (!(await shell.clone().text()).includes(BUILD)) throw new Error("the site has changed again");
  const names = (await hasEngine()) ? [...PAGE_NAMES, ...ENGINE_NAMES] : PAGE_NAMES;
  const cache = await caches.open(own);
  await Promise.all(
    names.map(urlOf).map(async (url) => {
      const kept = await caches.match(url);
      await (kept ? cache.put(url, kept) : cache.add(url));
    }),
  );
  // Copied, since a browser shows no kept answer that came by a redirect.
  await cache.put(root, new Response(await shell.blob(), shell));
}

/** Another app at the same origin may have cleared every cache. False if it cannot be mended. */
async function mendCache(): Promise<boolean> {
  const kept = new Set((await (await caches.open(own)).keys()).map(({ url }) => url));
  if ([root, ...PAGE_NAMES.map(urlOf)].every((url) => kept.has(url))) return true;
  return fillCache().then(
    () => true,
    () => false,
  );
}

async function ourCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(cacheName(root, "")));
}

async function hasEngine(): Promise<boolean> {
  for (const name of await ourCaches()) {
    const kept = await (await caches.open(name)).keys();
    if (kept.some(({ url }) => url.startsWith(urlOf("engine-")))) return true;
  }
  return false;
}

/** A tab holds a lock with the name of its cache. */
async function dropUnusedCaches(): Promise<void> {
  const [names, { held = [] }] = [await ourCaches(), await navigator.locks.query()];
  // Those made after this one are a later build's, on its way in.
  for (const name of names.slice(0, Math.max(0, names.indexOf(own)))) {
    if (held.every((lock) => lock.name !== name)) await caches.delete(name);
  }
}

/** A server's page must match the server. A static site's must open at once, with its engine. */
async function shellFor(request: Request): Promise<Response> {
  const kept = await (await caches.open(own)).match(root);
  if (!kept) return fetch(request);
  if (!hasServer) return kept;
  const fresh = fetch(request).then(
    (response) => (response.status > 500 ? kept : response),
    () => kept,
  );
  // A table needs the server anyway, so it waits longer.
  const patience = PATIENCE_MS * (request.url.startsWith(`${root}t/`) ? 3 : 1);
  return Promise.race([fresh, new Promise<Response>((done) => setTimeout(done, patience, kept))]);
}

self.addEventListener("install", (event) =>
  event.waitUntil(fillCache().then(() => self.skipWaiting())),
);
self.addEventListener("message", (event) =>
  event.waitUntil(mendCache().then((isWhole) => event.ports[0]?.postMessage(isWhole))),
);
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.startsWith(root) ? request.url.slice(root.length) : "elsewhere";
  if (request.method !== "GET") return;
  if (path.startsWith("assets/")) {
    event.respondWith(
      caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)),
    );
  } else if (request.mode === "navigate" && isPage(path)) {
    event.respondWith(shellFor(request));
    event.waitUntil(dropUnusedCaches());
  }
});

const isPage = (path: string): boolean =>
  /^(index\.html)?($|[?#])/.test(path) || (hasServer && path.startsWith("t/"));
