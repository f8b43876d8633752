// Storage can be switched off or full. The page then says so, goes on from memory, and tries again.
import { signal } from "@preact/signals";

type Scope = "browser" | "tab";

export const storageTrouble = signal<"unsaved" | "damaged" | null>(null);

/** Edits and not values, so that a late write undoes nothing that another tab has stored. */
const unsaved = new Map<string, { key: string; scope: Scope; edits: Edit[] }>();

type Edit = (before: unknown) => unknown;

const store = (scope: Scope): Storage => (scope === "tab" ? sessionStorage : localStorage);

function stored(key: string, scope: Scope): unknown {
  const name = `cheppalle:${key}`;
  const text = store(scope).getItem(name) ?? "null";
  try {
    return JSON.parse(text);
  } catch {
    // Set aside, or the next write would destroy what is left of it.
    store(scope).removeItem(name);
    store(scope).setItem(`${name}:damaged`, text);
    storageTrouble.value = "damaged";
  }
}

const edited = (value: unknown, edits: Edit[] = []) => edits.reduce((v, edit) => edit(v), value);

export function load<T>(key: string, fallback: T, scope: Scope = "browser"): T {
  let value: unknown;
  try {
    value = stored(key, scope);
  } catch {
    storageTrouble.value = "unsaved";
  }
  return (edited(value, unsaved.get(scope + key)?.edits) as T) ?? fallback;
}

/** `edit` may be called again, so it must do nothing else. */
export function change<T>(
  key: string,
  fallback: T,
  edit: (before: T) => T,
  scope: Scope = "browser",
): void {
  const edits = unsaved.get(scope + key)?.edits ?? [];
  edits.push((before) => edit((before as T) ?? fallback));
  unsaved.set(scope + key, { key, scope, edits });
  for (const [name, { key, scope, edits }] of unsaved) {
    try {
      store(scope).setItem(`cheppalle:${key}`, JSON.stringify(edited(stored(key, scope), edits)));
      unsaved.delete(name);
    } catch {
      storageTrouble.value = "unsaved";
    }
  }
  if (!unsaved.size && storageTrouble.peek() === "unsaved") storageTrouble.value = null;
}

export const hasUnsaved = (): boolean => unsaved.size > 0;

export const save = (key: string, value: unknown, scope?: Scope): void =>
  change<unknown>(key, null, () => value ?? null, scope);
