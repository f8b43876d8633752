// Makes the engine: Pyodide, the standard modules in use, the game, and the worker that runs them.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import { build } from "rolldown";

const PYODIDE = "node_modules/pyodide";
const CACHE = "node_modules/.cache/cheppalle";
const REQUIREMENTS = "build/engine-requirements.txt";
const SOURCE = "../src/cheppalle";
const IN_ENGINE = /^(__init__\.py|(browser|host|review|table|protocol|bots|rules)\/.*\.(py|json))$/;

const hashOf = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 16);

function wheels() {
  const folder = join(CACHE, hashOf(readFileSync(REQUIREMENTS)));
  const found = () => (existsSync(folder) ? readdirSync(folder) : []);
  if (!found().length) {
    const command = `-m pip download --quiet --disable-pip-version-check --no-deps --require-hashes
      --only-binary :all: --platform pyemscripten_2026_0_wasm32 --python-version 3.14`;
    const options = [...command.split(/\s+/), "--requirement", REQUIREMENTS, "--dest", folder];
    execFileSync(process.env.PYTHON ?? "python3", options, { stdio: "pipe" });
  }
  return found().map((name) => readFileSync(join(folder, name)));
}

/** Compressed here, because a static host may not do it. The worker unpacks them. */
function compressed(bytes) {
  const path = join(CACHE, `${hashOf(bytes)}.gz`);
  if (!existsSync(path)) writeFileSync(path, gzipSync(bytes, { level: 9 }));
  return readFileSync(path);
}

async function packPython() {
  const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  for (const [n, wheel] of wheels().entries()) python.FS.writeFile(`/${n}.whl`, wheel);
  const names = readdirSync(SOURCE, { recursive: true }).map((each) => each.replaceAll("\\", "/"));
  for (const name of names.filter((each) => IN_ENGINE.test(each))) {
    python.FS.mkdirTree(dirname(`/game/cheppalle/${name}`));
    python.FS.writeFile(`/game/cheppalle/${name}`, readFileSync(join(SOURCE, name)));
  }
  python.runPython(readFileSync("build/pack_engine.py", "utf8"));
  return ["/library.zip", "/game.zip"].map((path) => python.FS.readFile(path));
}

const TRAMPOLINE = "function getPyEMTrampolinePtr(){";
const IS_WEBKIT = "/^(?!.*Chrome\\/).*AppleWebKit/.test(navigator.userAgent)";

/** WebKit can crash in Python's wasm-gc trampoline. Without it, Python uses one in JavaScript. */
const noTrampolineInWebKit = {
  name: "no-trampoline-in-webkit",
  transform(code, path) {
    if (!path.endsWith("pyodide.asm.mjs")) return;
    if (!code.includes(TRAMPOLINE)) throw new Error("Pyodide's trampoline has changed");
    return code.replace(TRAMPOLINE, `${TRAMPOLINE}if(${IS_WEBKIT})return 0;`);
  },
};

/** A worker's script, as one file. */
export async function workerScript(name, define) {
  const values = Object.entries(define).map(([name, value]) => [name, JSON.stringify(value)]);
  const { output } = await build({
    input: `src/workers/${name}.ts`,
    plugins: [noTrampolineInWebKit],
    external: [/^node:/, "ws"],
    transform: { define: Object.fromEntries(values) },
    output: { format: name === "engine" ? "esm" : "iife", minify: true, codeSplitting: false },
    logLevel: "silent",
    write: false,
  });
  return Buffer.from(output[0].code);
}

/** By name. An upgrade of the game changes only the last, which is small. */
export async function engineFiles() {
  mkdirSync(CACHE, { recursive: true });
  const { info } = JSON.parse(readFileSync(join(PYODIDE, "pyodide-lock.json"), "utf8"));
  const [library, game] = await packPython();
  return {
    "engine-worker.js": await workerScript("engine", { PYODIDE_LOCK: { info, packages: {} } }),
    "engine-python.bin": compressed(readFileSync(join(PYODIDE, "pyodide.asm.wasm"))),
    "engine-library.bin": compressed(library),
    "engine-game.bin": gzipSync(game, { level: 9 }),
  };
}
