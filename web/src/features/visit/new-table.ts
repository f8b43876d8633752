// From someone else's table to one's own, with no need to give one's name again.
import type { Routing } from "../../ui/routing";

export const namesBrought = new Map<string, string>();

export function moveTo(routing: Routing, code: string, name?: string): void {
  if (name) namesBrought.set(code, name);
  routing.goTo(`/t/${code}`);
}
