// One keyboard for two people: each has a half, with its own Shift.
import type { KeyAction, Keyboard } from "./keys";
import { keyOf } from "./keys";
import { settings } from "./settings";

const ACTIONS = "nerts waste stock stuck call c w0 w1 w2 w3 w4 w5".split(" ") as KeyAction[];

let heldShifts: string[] = [];
for (const type of ["keydown", "keyup"] as const) {
  addEventListener(type, ({ code, shiftKey }) => {
    heldShifts = shiftKey ? heldShifts.filter((each) => each !== code) : [];
    if (type === "keydown" && code.startsWith("Shift")) heldShifts.push(code);
  });
}

const half = (keys: string, shift: string): Keyboard => ({
  actionOf: (event) => (settings.keys.value ? ACTIONS[[...keys].indexOf(keyOf(event))] : undefined),
  nameOf: (action) => keys.charAt(ACTIONS.indexOf(action)).toUpperCase(),
  picksUp: ({ shiftKey }) => shiftKey && heldShifts.includes(shift),
});

export const LEFT_HALF = half("qweasd1234zx", "ShiftLeft");
export const RIGHT_HALF = half("uiojkl7890nm", "ShiftRight");
