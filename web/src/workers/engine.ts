// Runs Python. The first message has the engine's files, and each later one is a call.
import type { Lockfile } from "pyodide";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

declare const self: DedicatedWorkerGlobalScope;
declare const PYODIDE_LOCK: Lockfile;

type Answerer = (call: string, file?: ArrayBuffer) => string;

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
  return python.runPython(`
    from cheppalle.browser.engine import Engine
    engine = Engine()
    lambda call, file=None: engine.call(call, file.to_bytes() if file else b"")
  `);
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
    self.postMessage({ id, text: call ? answer(call, file) : "" });
  } catch (error) {
    self.postMessage({ id, error: `${error}` });
  }
};
