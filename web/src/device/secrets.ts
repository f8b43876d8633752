// Secrets come after the # of a link, which no server or proxy sees, and leave the address at once.
import { hasServer } from "./site";
import { load, save } from "./storage";

function takeFromAddress(name: string): string | undefined {
  const [part, secret] = new RegExp(`[#&]${name}=([^&]+)`).exec(location.hash) ?? [];
  if (part) history.replaceState(history.state, "", location.href.replace(part, ""));
  return secret && (new URLSearchParams(`s=${secret}`).get("s") ?? undefined);
}

export const withDeviceCode = (link: string, code: string): string =>
  `${link}${link.includes("#") ? "&" : "#"}device=${code}`;

export const takeDeviceCode = (): string | undefined => takeFromAddress("device");

export const operatorKey = (): string | undefined =>
  hasServer ? load<string | undefined>("key", undefined) : undefined;

export const keepOperatorKey = (key: string): void => save("key", key.trim());

export function readSecretsInAddress(): void {
  const key = takeFromAddress("key");
  if (key) keepOperatorKey(key);
  // Adding one to the address of an open page does not load it again.
  addEventListener(
    "hashchange",
    () => /[#&](key|device)=/.test(location.hash) && location.reload(),
  );
}
