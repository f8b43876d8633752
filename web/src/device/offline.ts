// What lets the page open with no network. Browsers allow it only on HTTPS and localhost.
import { cacheName } from "./cache-name";
import { BUILD, hasServer, ROOT } from "./site";

const OWN = cacheName(ROOT.href, BUILD);
const MENDING_MS = 30_000;

export const canKeep = (): boolean => "serviceWorker" in navigator && "caches" in window;

/** Tells the service worker, for as long as the tab is open, that this build is in use. */
export function holdBuild(): void {
  navigator.locks?.request(OWN, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
}

/** True once the page is kept. */
export async function keepPage(): Promise<boolean> {
  try {
    const url = new URL(`service-worker.js${hasServer ? "" : "?site"}`, ROOT);
    const registration = await navigator.serviceWorker.register(url);
    const worker = registration.installing ?? registration.waiting;
    while (worker && !["activated", "redundant"].includes(worker.state)) {
      await new Promise((done) => worker.addEventListener("statechange", done, { once: true }));
    }
    return await isWholeIn(registration.active);
  } catch {
    return isWholeIn(navigator.serviceWorker?.controller);
  }
}

/** The worker first fetches whatever is missing. One of an earlier version does not answer. */
function isWholeIn(worker?: ServiceWorker | null): Promise<boolean> {
  return new Promise((done) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => done(data);
    worker?.postMessage(null, [port2]);
    setTimeout(done, worker ? MENDING_MS : 0, false);
  });
}

export async function keptFile(url: string): Promise<Response | undefined> {
  return canKeep() ? caches.match(url, { ignoreVary: true }).catch(() => undefined) : undefined;
}

/** With no room it is not kept, which `keptFile` will show. */
export async function keepFile(url: string, response: Response): Promise<void> {
  try {
    await (await caches.open(OWN)).put(url, response);
  } catch {}
}

/** Safari clears a site after a week unused, unless it has agreed not to. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}
