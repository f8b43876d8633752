// Fetches the engine's files, and starts its worker.
import { keepFile, keptFile } from "../../device/offline";
import { EngineError, EngineRefusal } from "../failures";
import { ENGINE_BYTES, ENGINE_SIZES, ENGINE_URLS } from "./files";

const SILENCE_MS = 20_000;

/** `report` is called only if something has to come over the network. */
export async function fetchEngine(report: (share: number) => void): Promise<Blob[]> {
  const kept = await Promise.all(ENGINE_URLS.map(keptFile));
  const stop = new AbortController();
  let [bytes, timer] = [0, 0];
  const count = (more: number) => {
    bytes += more;
    report(bytes / ENGINE_BYTES);
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), SILENCE_MS);
  };
  const get = async (url: string, size = 0) => {
    const response = await fetch(url, { signal: stop.signal });
    const [reader, pieces] = [response.body?.getReader(), [] as BlobPart[]];
    for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
      pieces.push(next.value);
      count(next.value.length);
    }
    const file = new Blob(pieces);
    // A hotel's Wi-Fi answers every address with its own page.
    if (!response.ok || file.size !== size) throw new EngineError("unreachable");
    const headers = [...response.headers].filter(([name]) => /^content-(type|security)/.test(name));
    await keepFile(url, new Response(file, { headers }));
    return file;
  };
  if (!kept.every(Boolean))
    count(ENGINE_SIZES.reduce((sum, size, n) => sum + (kept[n] ? size : 0), 0));
  try {
    return await Promise.all(
      ENGINE_URLS.map((url, n) => kept[n]?.blob() ?? get(url, ENGINE_SIZES[n])),
    );
  } finally {
    clearTimeout(timer);
    stop.abort();
  }
}

/** If Python itself breaks, the worker ends, and `onEnd` is told. */
export async function startPython([, ...files]: Blob[], onEnd: () => void) {
  const worker = new Worker(ENGINE_URLS[0] ?? "", { type: "module" });
  const waiting = new Map<number, { done(text: string): void; fail(error: Error): void }>();
  let [lastId, failure] = [0, null as Error | null];
  const end = (error: Error) => {
    failure = error;
    worker.terminate();
    onEnd();
    for (const { fail } of waiting.values()) fail(error);
  };
  const ask = (message: object) =>
    new Promise<string>((done, fail) => {
      if (failure) return fail(failure);
      waiting.set(++lastId, { done, fail });
      worker.postMessage({ id: lastId, ...message });
    });
  // With no message, the script itself did not arrive.
  worker.onerror = ({ message }) => end(new EngineError(message ? "unsupported" : "unreachable"));
  worker.onmessage = ({ data: { id, text, refusal, kind, error } }) => {
    if (error || refusal) console.error(error || refusal);
    if (error) return end(id === 1 ? new EngineError("unsupported") : new Error(error));
    if (refusal) waiting.get(id)?.fail(new EngineRefusal(kind));
    else waiting.get(id)?.done(text);
    waiting.delete(id);
  };
  await ask({ files });
  return (call: object, file?: ArrayBuffer) => ask({ call: JSON.stringify(call), file });
}
