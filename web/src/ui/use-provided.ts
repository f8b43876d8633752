import type { Context } from "preact";
import { useContext } from "preact/hooks";

/** Something that the app makes at start-up and hands to every screen. */
export function useProvided<T>(context: Context<T | null>): T {
  const provided = useContext(context);
  if (!provided) throw new Error("used outside the app");
  return provided;
}
