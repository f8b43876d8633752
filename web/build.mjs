// Builds the page into the Python package. Every file is named by its hash, to be cached for good.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, parse, resolve } from "node:path";
import { gzipAsync } from "@gfx/zopfli";
import { build } from "esbuild";
import subsetFont from "subset-font";
import { minify } from "terser";
import { engineFiles, workerScript } from "./build/engine.mjs";

const folder = process.argv[2] ?? "../src/cheppalle/server/page";
const published = new Map();
const written = new Map();

function publish(name, contents) {
  const hash = createHash("sha256").update(contents).digest("hex").slice(0, 10);
  const hashed = `${parse(name).name}-${hash}${parse(name).ext}`;
  written.set(hashed, contents);
  published.set(name, `/assets/${hashed}`);
  return hashed;
}

function withLinks(path) {
  return readFileSync(path, "utf8").replace(/\[\[(.+?)\]\]/g, (_, name) => published.get(name));
}

/**
 * esbuild makes a chunk for each set of features that shares some code, which would cut what a hand
 * needs into twenty requests. If every lazy feature seems to need the whole app, the app is one.
 */
const oneChunkForTheApp = {
  name: "one-chunk-for-the-app",
  setup({ onResolve, onLoad }) {
    const lazy = new Set();
    onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind === "dynamic-import" && basename(resolveDir) !== "i18n")
        lazy.add(join(resolveDir, path));
    });
    onLoad({ filter: /\.tsx?$/ }, ({ path }) => {
      if (!lazy.has(path.replace(/\.tsx?$/, ""))) return;
      const app = JSON.stringify(resolve("src/app/app"));
      return { contents: `${readFileSync(path, "utf8")}import ${app};`, loader: "default" };
    });
  },
};

const charactersBetween = (first, last) =>
  String.fromCharCode(...Array.from({ length: last - first + 1 }, (_, n) => first + n));

/** It halves the font. Any other letter, in a name, comes from the system's serif. */
const westernLettersOnly = {
  name: "western-letters-only",
  setup({ onLoad }) {
    const kept = `${charactersBetween(0x20, 0x7e)}${charactersBetween(0xc0, 0xff)}\u00a0’“”«»…−–·`;
    const options = {
      targetFormat: "woff2",
      noHinting: true,
      keepFeatures: ["kern", "lnum", "tnum"],
    };
    onLoad({ filter: /\.woff2$/ }, async ({ path }) => ({
      contents: await subsetFont(readFileSync(path), kept, options),
      loader: "file",
    }));
  },
};

const engine = Object.entries(await engineFiles()).map(([name, contents]) => ({
  name: publish(name, contents),
  size: contents.length,
}));

const { outputFiles, metafile } = await build({
  entryPoints: { page: "src/app/main.tsx", style: "src/app/styles.css", more: "src/app/more.css" },
  entryNames: "[name]-[hash]",
  bundle: true,
  splitting: true,
  minify: true,
  charset: "utf8",
  format: "esm",
  target: ["safari16", "chrome100", "firefox110"],
  loader: { ".svg": "dataurl", ".png": "dataurl" },
  define: { ENGINE_FILES: JSON.stringify(engine) },
  outdir: folder,
  plugins: [oneChunkForTheApp, westernLettersOnly],
  metafile: true,
  write: false,
});
const outputs = new Map(
  Object.entries(metafile.outputs).map(([path, output]) => [`/assets/${basename(path)}`, output]),
);

const builtFrom = (source) => [...outputs].find(([, each]) => each.entryPoint === source)[0];

/** A script and all that it imports at once, so that the browser can fetch them side by side. */
function withImports(url) {
  const imports = outputs.get(url).imports.filter(({ kind }) => kind === "import-statement");
  return [
    ...new Set([url, ...imports.flatMap(({ path }) => withImports(`/assets/${basename(path)}`))]),
  ];
}

/** What the server needs of each language, from the catalogues themselves. */
async function shells() {
  const list = await build({
    entryPoints: ["src/i18n/languages.ts"],
    bundle: true,
    format: "esm",
    write: false,
  });
  const { LANGUAGES } = await import(
    `data:text/javascript,${encodeURIComponent(list.outputFiles[0].text)}`
  );
  const entries = LANGUAGES.map(async ({ code, load }) => {
    const sources = ["src/app/main.tsx", `src/i18n/${code}.ts`];
    const scripts = [...new Set(sources.map(builtFrom).flatMap(withImports))];
    return [code, { ...(await load()).default.shell, scripts }];
  });
  return Object.fromEntries(await Promise.all(entries));
}

// Each of these two takes 3% off what an invitation costs.
for (const { path, contents, text } of outputFiles) {
  const shorter = path.endsWith(".js") && (await minify(text, { module: true })).code;
  written.set(basename(path), shorter || contents);
}
const packed = [...written].filter(([name]) => /^(?!engine).*\.(js|css)$/.test(name));
published.set("page.js", builtFrom("src/app/main.tsx"));
published.set("style.css", builtFrom("src/app/styles.css"));
published.set("more.css", builtFrom("src/app/more.css"));
for (const name of ["icon.svg", "icon-180.png", "icon-512.png", "preview.jpg"]) {
  publish(name, readFileSync(join("static", name)));
}
// It lies among the assets, and a static site can be under any path.
publish("app.webmanifest", withLinks("static/app.webmanifest").replaceAll("/assets/", ""));

const ENGINE_NAMES = engine.map(({ name }) => name);
const isForThePage = (name) => !ENGINE_NAMES.includes(name) && !name.startsWith("preview");
const PAGE_NAMES = [...written.keys()].filter(isForThePage);
written.set("service-worker.js", await workerScript("service", { PAGE_NAMES, ENGINE_NAMES }));
for (const [name, text] of packed)
  written.set(`${name}.gz`, await gzipAsync(text, { numiterations: 5 }));
written.set("languages.json", JSON.stringify(await shells()));

const libraries = [
  "preact",
  "@preact/signals",
  "@fontsource/young-serif",
  "idb",
  "valibot",
  "@streamparser/json",
];
const licences = libraries.map((name) => {
  const home = join("node_modules", name);
  const file = readdirSync(home).find((each) => each.startsWith("LICENSE"));
  return `${name}\n\n${readFileSync(join(home, file), "utf8")}`;
});
written.set("licences.txt", [...licences, readFileSync("static/engine-licences.txt")].join("\n\n"));
written.set("index.html", withLinks("static/index.html"));

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
for (const [name, contents] of written) writeFileSync(join(folder, name), contents);
