// Storage can be switched off or full. The page then works, and forgets.
type Scope = "browser" | "tab";

const store = (scope: Scope): Storage => (scope === "tab" ? sessionStorage : localStorage);

export function load<T>(key: string, fallback: T, scope: Scope = "browser"): T {
  try {
    return JSON.parse(store(scope).getItem(`cheppalle:${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

export function save(key: string, value: unknown, scope: Scope = "browser"): void {
  try {
    store(scope).setItem(`cheppalle:${key}`, JSON.stringify(value));
  } catch {}
}

export function canSave(): boolean {
  save("probe", true);
  const hasSaved = load("probe", false);
  if (hasSaved) localStorage.removeItem("cheppalle:probe");
  return hasSaved;
}
