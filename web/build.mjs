// Builds the page into the Python package. Every file is named by its hash, to be cached for good.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { build } from "esbuild";

const folder = process.argv[2] ?? "../src/cheppalle/server/page";
const published = new Map();

function publish(name, contents) {
  const hash = createHash("sha256").update(contents).digest("hex").slice(0, 10);
  const hashed = `${parse(name).name}-${hash}${parse(name).ext}`;
  writeFileSync(join(folder, hashed), contents);
  published.set(name, `/assets/${hashed}`);
}

function withLinks(path) {
  return readFileSync(path, "utf8").replace(/\[\[(.+?)\]\]/g, (_, name) => published.get(name));
}

const { outputFiles } = await build({
  entryPoints: { page: "src/main.tsx", style: "src/styles/index.css" },
  bundle: true,
  minify: true,
  charset: "utf8",
  format: "esm",
  target: ["safari16", "chrome100", "firefox110"],
  loader: { ".svg": "dataurl", ".png": "dataurl", ".woff2": "file" },
  publicPath: "/assets",
  outdir: folder,
  write: false,
});

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
for (const { path, contents } of outputFiles) {
  if (path.endsWith(".woff2")) writeFileSync(path, contents);
  else publish(basename(path), contents);
}
for (const name of ["icon.svg", "icon-180.png", "icon-512.png", "preview.jpg"]) {
  publish(name, readFileSync(join("static", name)));
}
publish("app.webmanifest", withLinks("static/app.webmanifest"));
writeFileSync(join(folder, "index.html"), withLinks("static/index.html"));

const licences = ["preact", "@preact/signals", "@fontsource/young-serif"].map(
  (name) => `${name}\n\n${readFileSync(join("node_modules", name, "LICENSE"), "utf8")}`,
);
writeFileSync(join(folder, "licences.txt"), licences.join("\n\n"));
