import { ROOT } from "../../device/site";

/** From the build: the worker's script, then the files that it is handed. */
declare const ENGINE_FILES: { name: string; size: number }[];

export const ENGINE_URLS = ENGINE_FILES.map(({ name }) => `${ROOT}assets/${name}`);
export const ENGINE_SIZES = ENGINE_FILES.map(({ size }) => size);
export const ENGINE_BYTES = ENGINE_SIZES.reduce((a, b) => a + b);
