// Has Vite bundle the page's scripts, styles and font.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, relative, resolve } from "node:path";
import subsetFont from "subset-font";
import { build } from "vite";

/** From the weakest. A folder's styles win over those of the folders that it imports. */
const LAYERS = ["ui", "widgets", "board", "features", "app"];

const layerOfItsFolder = {
  name: "layer-of-its-folder",
  enforce: "pre",
  transform(css, path) {
    if (!path.endsWith(".css")) return;
    const [layer] = relative("src", path).split(/[/\\]/);
    return `@layer ${LAYERS}; @layer ${layer} {${css}}`;
  },
};

const modules = new Map();

/** `.lane` in track.module.css is `track_lane`, which a test or a person can read. */
function generateScopedName(name, path) {
  const module = basename(path, ".module.css");
  if ((modules.get(module) ?? path) !== path) throw new Error(`two files are ${basename(path)}`);
  modules.set(module, path);
  return `${module}_${name}`;
}

const charactersBetween = (first, last) =>
  String.fromCharCode(...Array.from({ length: last - first + 1 }, (_, n) => first + n));

const FONT = "node_modules/@fontsource/young-serif/files/young-serif-latin-400-normal.woff2";
const WESTERN = `${charactersBetween(0x20, 0x7e)}${charactersBetween(0xc0, 0xff)}\u00a0’“”«»…−–·`;
const COMMON = /[A-Za-z0-9 !&+,\-.?àèéìòù\u00a0’−]/g;

/** Any letter that is in neither part, in a name, comes from the system's serif. */
async function fontPart(name, letters) {
  const options = {
    targetFormat: "woff2",
    noHinting: true,
    keepFeatures: ["kern", "lnum", "tnum"],
  };
  const path = resolve("node_modules/.cache/cheppalle", name);
  writeFileSync(path, await subsetFont(readFileSync(FONT), letters, options));
  return { find: name, replacement: path };
}

export async function pageFiles(define) {
  const alias = [
    await fontPart("young-serif-common.woff2", WESTERN.match(COMMON).join("")),
    await fontPart("young-serif-rare.woff2", WESTERN.replace(COMMON, "")),
  ];
  const { output } = await build({
    configFile: false,
    logLevel: "error",
    base: "./",
    define,
    resolve: { alias },
    // Calls of `h` are shorter than those of the automatic runtime.
    oxc: {
      jsx: { runtime: "classic", pragma: "_h", pragmaFrag: "_Fragment" },
      jsxInject: 'import { h as _h, Fragment as _Fragment } from "preact"',
    },
    plugins: [layerOfItsFolder],
    css: { modules: { generateScopedName } },
    build: {
      write: false,
      target: ["safari16", "chrome100", "firefox110"],

      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: {
        input: { page: "src/app/main.tsx" },
        output: {
          entryFileNames: "[name]-[hash:10].js",
          chunkFileNames: "[name]-[hash:10].js",
          assetFileNames: "[name]-[hash:10][extname]",
          hashCharacters: "hex",
        },
        // A class that its module does not have would only be warned of.
        onwarn({ code, message }) {
          if (code === "IMPORT_IS_UNDEFINED") throw new Error(message);
        },
      },
    },
  });
  return output;
}
