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
  "numlock",
  "dead",
  "process",
  "unidentified",
];

export const keyFor = (action: KeyAction): string =>
  settings.ownKeys.value[action] ?? USUAL[action];

/** Until a player's own keyboard has shown otherwise. */
const USUAL_PLACES: Record<string, string> = {
  Comma: ",",
  Period: ".",
  Slash: "/",
  Semicolon: ";",
  Quote: "'",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Backquote: "`",
};

const isQuestionMark = (key: string): boolean => /^[?؟？]$/.test(key);

/** A Latin letter counts wherever the layout has it. Other keys count by their place. */
export function keyOf({ key, code, shiftKey }: KeyboardEvent): string {
  if (code === "Space") return " ";
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  // With Shift, or on a French keyboard, such a key types something else.
  const placed = /^(?:Key|Digit|Numpad)(.)$/.exec(code)?.[1];
  const unshifted = shiftKey ? (settings.keyPlaces.value[code] ?? USUAL_PLACES[code]) : undefined;
  return (placed ?? unshifted ?? key).toLowerCase();
}

export const isPileAction = (action: string): boolean => /^(stock|nerts|waste|w\d|c)$/.test(action);

function actionOf(event: KeyboardEvent): KeyAction | undefined {
  if (!settings.keys.value) return undefined;
  const withKey = (key: string) => KEY_ACTIONS.find((action) => keyFor(action) === key);
  const action = withKey(keyOf(event));
  // Shift and a pile's key picks its card up, even where that types a question mark.
  return isQuestionMark(event.key) && !isPileAction(action ?? "") ? withKey("?") : action;
}

/** An action that had the key gets the old one in exchange. False for a key that cannot be had. */
export function setKey(action: KeyAction, event: KeyboardEvent): boolean {
  const key = isQuestionMark(event.key) && !isPileAction(action) ? "?" : keyOf(event);
  const other = KEY_ACTIONS.find((each) => keyFor(each) === key);
  // A pile needs its key both with Shift and without.
  const needsShift = isPileAction(other ?? "") && keyFor(action) === "?";
  const isShifted = event.shiftKey && key !== "?" && event.key.length === 1;
  if (RESERVED.includes(key) || needsShift || (isShifted && !/[a-z]/.test(key))) return false;
  const exchange = other ? { [other]: keyFor(action) } : {};
  settings.ownKeys.value = { ...settings.ownKeys.value, ...exchange, [action]: key };
  if (!event.shiftKey)
    settings.keyPlaces.value = { ...settings.keyPlaces.value, [event.code]: key };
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

/** The keys of one person. */
export interface Keyboard {
  actionOf(event: KeyboardEvent): KeyAction | undefined;
  nameOf(action: KeyAction, space: string): string;
  /** Whether a pile's key picks its card up. */
  picksUp(event: KeyboardEvent): boolean;
}

export const WHOLE_KEYBOARD: Keyboard = {
  actionOf,
  nameOf: keyName,
  picksUp: ({ shiftKey }) => shiftKey,
};
