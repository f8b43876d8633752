function inMemory() {
  const items = new Map<string, string>();
  return { getItem: (key: string) => items.get(key) ?? null, setItem: items.set.bind(items) };
}

/** Gives this process the storage of a new browser. */
export function emptyStorage(): void {
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(globalThis, name, { value: inMemory(), configurable: true });
  }
}
