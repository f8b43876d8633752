// Runs Python. The first message has the engine's files, and each later one is a call.
import type { Lockfile } from "pyodide";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

declare const self: DedicatedWorkerGlobalScope;
declare const PYODIDE_LOCK: Lockfile;

type Refusal = { refusal: string; kind: string };
type Answerer = (call: string, file?: ArrayBuffer) => Promise<{ text: string } | Refusal>;

function unpacked(file: Blob | undefined, type = "application/zip"): Response {
  const stream = file?.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}

async function start([runtime, library, game]: Blob[]): Promise<Answerer> {
  // Pyodide can only fetch its files. These are in hand, and this worker has no network.
  self.fetch = async (url) =>
    `${url}`.endsWith(".wasm") ? unpacked(runtime, "application/wasm") : unpacked(library);
  const python = await Promise.race([
    loadPyodide({ indexURL: "/", lockFileContents: PYODIDE_LOCK, createPyodideModule }),
    failureToCompile(),
  ]);
  python.unpackArchive(await unpacked(game).arrayBuffer(), "zip");
  const begin = python.runPython(`
    from time import perf_counter
    from cheppalle.browser.engine import Engine
    engine = Engine(perf_counter)
    lambda call, file=None: engine.call(call, file.to_bytes() if file else b"")
  `);
  return async (call, file) => {
    const job = begin(call, file);
    try {
      for (;;) {
        const { done, value } = job.next();
        if (done) return { text: value };
        await otherCalls();
      }
    } catch (error) {
      if (error instanceof python.ffi.PythonError) return { refusal: `${error}`, kind: error.type };
      throw error;
    } finally {
      job.destroy();
    }
  };
}

/** Lets the calls that are waiting go first. A timer would add 4 ms each time. */
function otherCalls(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((done) => {
    port1.onmessage = done;
    port2.postMessage(null);
  }).then(() => port1.close());
}

/** Pyodide only logs it, and would wait for ever. */
function failureToCompile(): Promise<never> {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) => {
      const result = instantiate(...given);
      result.catch(reject);
      return result;
    };
  });
}

let answer: Answerer | undefined;

self.onmessage = async ({ data: { id, files, call, file } }) => {
  try {
    answer ??= await start(files);
    self.postMessage({ id, ...(call && (await answer(call, file))) });
  } catch (error) {
    self.postMessage({ id, error: `${error}` });
  }
};
