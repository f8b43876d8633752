// Builds the page into the Python package. Every file is named by its hash, to be cached for good.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { gzipAsync } from "@gfx/zopfli";
import { runnerImport } from "vite";
import { engineFiles, workerScript } from "./build/engine.mjs";
import { pageFiles } from "./build/page.mjs";

// A word that one language lacks is an error of types, which the bundler would not see.
const tsc = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio: "inherit" });
if (tsc.status !== 0) process.exit(1);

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

const engine = Object.entries(await engineFiles()).map(([name, contents]) => ({
  name: publish(name, contents),
  size: contents.length,
}));

const outputs = await pageFiles({ ENGINE_FILES: JSON.stringify(engine) });
for (const { fileName, code, source } of outputs) {
  // The service worker would take it for a part of the engine, and fetch the rest unasked.
  if (fileName.startsWith("engine-")) throw new Error(`rename the source of ${fileName}`);
  written.set(fileName, code ?? source);
}
const packed = [...written].filter(([name]) => /^(?!engine).*\.(js|css)$/.test(name));

/** The tags for a script and all that it imports at once, so that they are fetched side by side. */
function tagsFor(chunk) {
  const { fileName, imports, viteMetadata } = outputs.find(chunk);
  return [
    ...imports.flatMap((name) => tagsFor((each) => each.fileName === name)),
    ...[...viteMetadata.importedCss].map(
      (name) => `<link rel="stylesheet" href="/assets/${name}">`,
    ),
    `<link rel="modulepreload" href="/assets/${fileName}">`,
  ];
}

const forAll = new Set(tagsFor(({ isEntry }) => isEntry));
const forHome = new Set(
  tagsFor(({ name }) => name === "home-screen").filter((tag) => !forAll.has(tag)),
);
// The server leaves home's out of a table's page.
const marked = [...forHome].map((tag) => tag.replace("<link", "<link data-home"));
published.set("links", [...forAll, ...marked].join("\n"));
published.set("page.js", `/assets/${outputs.find(({ isEntry }) => isEntry).fileName}`);
for (const name of ["icon.svg", "icon-180.png", "icon-512.png", "preview.jpg"]) {
  publish(name, readFileSync(join("static", name)));
}
// Within the page it costs no request, of which a browser makes one for each screen.
published.set(
  "small icon",
  `data:image/svg+xml,${encodeURIComponent(readFileSync("static/icon.svg", "utf8").trim())}`,
);
// It lies among the assets, and a static site can be under any path.
publish("app.webmanifest", withLinks("static/app.webmanifest").replaceAll("/assets/", ""));

const ENGINE_NAMES = engine.map(({ name }) => name);
const isForThePage = (name) => !ENGINE_NAMES.includes(name) && !name.startsWith("preview");
const PAGE_NAMES = [...written.keys()].filter(isForThePage);
written.set("service-worker.js", await workerScript("service", { PAGE_NAMES, ENGINE_NAMES }));
for (const [name, text] of packed)
  written.set(`${name}.gz`, await gzipAsync(text, { numiterations: 10 }));
written.set(
  "languages.json",
  JSON.stringify((await runnerImport("./src/i18n/shell.ts")).module.SHELL),
);

const libraries = [
  "preact",
  "@preact/signals",
  "@fontsource/young-serif",
  "idb",
  "valibot",
  "@streamparser/json",
  "@msgpack/msgpack",
  "nostr-tools",
  "@noble/ciphers",
  "@noble/curves",
  "@noble/hashes",
  "@scure/base",
  "uqr",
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
