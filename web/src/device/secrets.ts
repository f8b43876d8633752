// Secrets come after the # of a link, which no server or proxy sees, and leave the address at once.
import { load, save } from "./storage";

function takeFromAddress(name: string): string | undefined {
  const found = new URLSearchParams(location.hash.slice(1)).get(name);
  if (found) history.replaceState(history.state, "", location.pathname + location.search);
  return found ?? undefined;
}

export const takeDeviceCode = (): string | undefined => takeFromAddress("device");

export const operatorKey = (): string | undefined => load<string | undefined>("key", undefined);

export const keepOperatorKey = (key: string): void => save("key", key.trim());

export function readSecretsInAddress(): void {
  const key = takeFromAddress("key");
  if (key) keepOperatorKey(key);
  // Adding one to the address of an open page does not load it again.
  addEventListener("hashchange", () => /^#(key|device)=/.test(location.hash) && location.reload());
}
