// Which key does what. A player can give any action another key.
import { settings } from "./settings";

const USUAL = {
  stock: " ",
  nerts: "q",
  waste: "w",
  w0: "1",
  w1: "2",
  w2: "3",
  w3: "4",
  w4: "5",
  w5: "6",
  c: "c",
  stuck: "s",
  call: "n",
  ready: "r",
  pause: "p",
  help: "?",
};

/** A pile's name, or a button's. */
export type KeyAction = keyof typeof USUAL;

export const KEY_ACTIONS = Object.keys(USUAL) as KeyAction[];

/** These are needed to get about the page, or only change another key. */
const RESERVED = [
  "tab",
  "enter",
  "escape",
  "shift",
  "control",
  "alt",
  "altgraph",
  "meta",
  "capslock",
];

export const keyFor = (action: KeyAction): string =>
  settings.ownKeys.value[action] ?? USUAL[action];

/** A Latin letter counts wherever the layout has it. Other keys count by their place. */
export function keyOf({ key, code }: KeyboardEvent): string {
  if (/^[?؟？]$/.test(key)) return "?";
  if (code === "Space") return " ";
  // With Shift, or on a French keyboard, a digit's key types something else.
  const placed = /^(?:Key|Digit|Numpad)(.)$/.exec(code)?.[1];
  return (/^[a-z]$/i.test(key) ? key : (placed ?? key)).toLowerCase();
}

export function actionOf(event: KeyboardEvent): KeyAction | undefined {
  const key = keyOf(event);
  return settings.keys.value ? KEY_ACTIONS.find((action) => keyFor(action) === key) : undefined;
}

/** An action that had the key gets the old one in exchange. False for a key that cannot be had. */
export function setKey(action: KeyAction, key: string): boolean {
  if (RESERVED.includes(key)) return false;
  const other = KEY_ACTIONS.find((each) => keyFor(each) === key);
  const exchange = other ? { [other]: keyFor(action) } : {};
  settings.ownKeys.value = { ...settings.ownKeys.value, ...exchange, [action]: key };
  return true;
}

const SIGNS: Record<string, string> = {
  arrowleft: "←",
  arrowright: "→",
  arrowup: "↑",
  arrowdown: "↓",
};

/** `space` is that key's name in the player's language. */
export function keyName(action: KeyAction, space: string): string {
  const key = keyFor(action);
  return key === " " ? space : (SIGNS[key] ?? key.charAt(0).toUpperCase() + key.slice(1));
}
