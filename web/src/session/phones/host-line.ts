// A guest's connection to the phone that hosts. It is found again whenever it is lost.
import { computed, signal } from "@preact/signals";
import type { Attempt } from "./attempt";
import { HostSearch } from "./host-search";
import type { PhoneTable } from "./invitation";

export type Absence = "away" | "no_route" | "no_relay" | "unsupported";

export class HostLine {
  /** It stays while it is silent, since it can come back to life with no relay. */
  readonly attempt = signal<Attempt | null>(null);
  private readonly search = signal<HostSearch | "unsupported" | null>(null);
  private readonly hasNoRoute = signal(false);

  /** Null while the host can be heard. */
  readonly absence = computed((): Absence | null => {
    const search = this.search.value;
    if (!search || search === "unsupported") return search;
    return search.relays.haveFailed.value
      ? "no_relay"
      : this.hasNoRoute.value
        ? "no_route"
        : "away";
  });

  constructor(readonly table: PhoneTable) {
    this.noteSilence();
  }

  noteSilence(): void {
    if (this.search.peek()) return;
    try {
      this.search.value = new HostSearch(this.table, {
        found: (attempt) => {
          this.attempt.peek()?.close();
          this.noteLife();
          this.attempt.value = attempt;
        },
        lost: () => {
          this.noteSilence();
          this.attempt.value = null;
        },
        blocked: (hasNoRoute) => {
          this.hasNoRoute.value = hasNoRoute;
        },
      });
    } catch {
      this.search.value = "unsupported";
    }
  }

  noteLife(): void {
    const search = this.search.peek();
    if (search instanceof HostSearch) search.close();
    [this.search.value, this.hasNoRoute.value] = [null, false];
  }

  close(): void {
    this.noteLife();
    this.attempt.peek()?.close();
  }
}
