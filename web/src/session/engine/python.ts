// Python on this device: whether it is here, fetching it, and calling it.
import { signal } from "@preact/signals";
import { canKeep, keepPage, keptFile } from "../../device/offline";
import { hasServer } from "../../device/site";
import type { Call } from "../../protocol/messages";
import { EngineError } from "../failures";
import { ENGINE_URLS } from "./files";

export type Python = (call: Call, file?: ArrayBuffer) => Promise<string>;

export class Engine {
  /** With the page, so that both open with no network. Null until that is known. */
  readonly isKept = signal<boolean | null>(null);
  /** From 0 to 1, while it is being fetched. */
  readonly progress = signal<number | null>(null);
  readonly failure = signal<EngineError | null>(null);
  /** When its files were in hand. */
  fetchedAt = 0;
  private wasKept = false;
  private python: Promise<Python> | null = null;

  /** It is never fetched unasked while a server could do its work. */
  async isPreferred(): Promise<boolean> {
    if (!hasServer) return true;
    return this.failure.peek()?.problem !== "unsupported" && (await this.hasFiles());
  }

  /** Keeps the page, and has Python running by the time that it is wanted. */
  async prepare(): Promise<void> {
    const hasFiles = await this.hasFiles();
    if (!hasFiles) this.isKept.value = false;
    if (hasFiles || !hasServer) await this.keep();
    else await keepPage();
  }

  async keep(): Promise<void> {
    // Python may be running from files that have been cleared since.
    const fetching =
      this.wasKept && this.hasFiles().then((has) => (has ? null : this.fetchFiles()));
    const [hasPage] = await Promise.all([keepPage(), Promise.allSettled([fetching, this.start()])]);
    this.isKept.value = hasPage && (await this.hasFiles());
    this.wasKept ||= this.isKept.peek() === true;
  }

  start(): Promise<Python> {
    this.python ??= this.load().catch((error) => {
      this.failure.value = error instanceof EngineError ? error : new EngineError("unreachable");
      this.python = this.progress.value = null;
      throw this.failure.peek();
    });
    return this.python;
  }

  async call(call: Call, file?: ArrayBuffer): Promise<string> {
    return (await this.start())(call, file);
  }

  private async hasFiles(): Promise<boolean> {
    return canKeep() && (await Promise.all(ENGINE_URLS.map(keptFile))).every(Boolean);
  }

  private async load(): Promise<Python> {
    const needs = ["WebAssembly", "Worker", "DecompressionStream"] as const;
    if (!needs.every((name) => globalThis[name])) throw new EngineError("unsupported");
    this.failure.value = null;
    const [{ startPython }, files] = await Promise.all([import("./loading"), this.fetchFiles()]);
    return startPython(files, () => {
      this.python = null;
    });
  }

  private async fetchFiles(): Promise<Blob[]> {
    const { fetchEngine } = await import("./loading");
    return fetchEngine((share) => {
      this.progress.value = share;
      this.fetchedAt = performance.now();
    }).finally(() => {
      this.progress.value = null;
    });
  }
}

export const engine = new Engine();
