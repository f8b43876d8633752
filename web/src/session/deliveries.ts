// Requests other than moves get no answer of their own, so each is followed by an `echo`.
import { signal } from "@preact/signals";
import type { Request, View } from "../protocol/messages";

interface Delivery {
  id: number;
  request: Request;
  view: View | null;
}

/** Nothing is lost if these are. */
const PASSING: Request["type"][] = ["here", "react"];

/** These do no harm if they come twice, so they can wait for the connection. */
export const canWait = ({ type }: Request): boolean =>
  ["leave", "pause", "ready", "sit", "sit_out", ...PASSING].includes(type);

/** The requests that the table is not yet known to have had. */
export class Deliveries {
  readonly waiting = signal<Delivery[]>([]);
  private lastId = 0;

  /** What to send. */
  add(request: Request, view: View | null): Request[] {
    if (PASSING.includes(request.type)) return [request];
    this.waiting.value = [...this.waiting.peek(), { id: ++this.lastId, request, view }];
    return [request, { type: "echo", id: this.lastId }];
  }

  confirm(id: number): void {
    this.waiting.value = this.waiting.peek().filter((each) => each.id > id);
  }

  /** After a lost connection: what to send again, and whether anything else may have been lost. */
  takeBack(now: View): { again: Request[]; hasLost: boolean } {
    const waiting = this.waiting.peek();
    this.waiting.value = [];
    const stillHolds = ({ request, view }: Delivery) =>
      request.type === "ready" || request.type === "pause"
        ? view?.era === now.era && view.phase === now.phase
        : canWait(request);
    const isMissedPause = (each: Delivery) =>
      each.request.type === "pause" && !stillHolds(each) && now.phase === "playing";
    return {
      again: waiting.filter(stillHolds).map(({ request }) => request),
      hasLost: waiting.some((each) => !canWait(each.request) || isMissedPause(each)),
    };
  }
}
