// A table that this browser hosts for friends: its game in the engine, and its guests.
import { computed, signal } from "@preact/signals";
import { hex } from "@scure/base";
import { settings } from "../../device/settings";
import type { Ending } from "../engine/device-game";
import { DeviceGame } from "../engine/device-game";
import type { GameLog } from "../engine/game-log";
import type { Python } from "../engine/python";
import { GuestChannels } from "./guest-channels";
import { GuestFinder } from "./guest-finder";
import type { PhoneTable } from "./invitation";

const WATCH_MS = 250;
// Every guest answers a ping within a second.
const CUT_OFF_MS = 2200;

export class HostedTable {
  readonly game: DeviceGame;
  readonly ended = signal<Ending | "elsewhere" | null>(null);
  readonly guests = signal<GuestChannels[]>([]);
  private readonly finder = signal<GuestFinder | null>(null);
  private readonly closing = new AbortController();
  private timer = 0;
  private wasCutOff = false;

  readonly hasStarted = computed(() => !!this.finder.value);
  readonly problem = computed(() => {
    const finder = this.finder.value;
    if (finder?.relays.haveFailed.value) return "no_relay";
    return finder?.blocked.value ? "no_route" : null;
  });

  constructor(
    python: Python,
    private readonly table: PhoneTable,
    private readonly log: GameLog,
    { secret, isNew }: { secret: string; isNew: boolean },
  ) {
    this.game = new DeviceGame(python, log, (ending) => this.end(ending));
    this.game.start(isNew ? { rules: settings.houseRules.peek() } : undefined, true);
    this.game.started.then(() => this.open(secret));
  }

  private open(secret: string): void {
    const { game, log } = this;
    this.finder.value = new GuestFinder(this.table, hex.decode(secret), !log.entries.length, {
      found: (connection, hangUp) => this.serve(new GuestChannels(connection, game, hangUp)),
      length: () => log.entries.length,
      outdone: () => this.end("elsewhere"),
    });
    const { signal } = this.closing;
    // A phone gives a hidden page only moments more.
    document.addEventListener("visibilitychange", () => document.hidden && game.pause(), {
      signal,
    });
    const ask = (event: Event) => this.guests.peek().length && event.preventDefault();
    addEventListener("beforeunload", ask, { signal });
    // Guests then know at once, and are looking by the time that the page is back.
    addEventListener("pagehide", () => this.hangUp(), { signal });
    this.timer = setInterval(() => this.watchGuests(), WATCH_MS);
  }

  close(): void {
    this.closing.abort();
    clearInterval(this.timer);
    // First, so that the guests' going is not logged: they have not left.
    this.game.stop();
    this.finder.peek()?.close();
  }

  private hangUp(): void {
    this.close();
    // The browser may keep this page as it is, for Back.
    addEventListener("pageshow", () => location.reload());
  }

  private serve(guest: GuestChannels): () => void {
    this.guests.value = [...this.guests.peek(), guest];
    return () => {
      guest.close();
      this.guests.value = this.guests.peek().filter((each) => each !== guest);
    };
  }

  /** When every guest falls silent it is most likely this phone's network, and nobody may play on. */
  private watchGuests(): void {
    const present = this.guests.peek().filter(({ isAtTable }) => isAtTable);
    const lastHeard = Math.max(...present.map(({ heardAt }) => heardAt));
    const isCutOff = present.length > 0 && performance.now() - lastHeard > CUT_OFF_MS;
    if (isCutOff && !this.wasCutOff) {
      this.game.pause();
      this.finder.peek()?.relays.reopen();
    }
    this.wasCutOff = isCutOff;
  }

  private end(ending: Ending | "elsewhere"): void {
    this.close();
    this.ended.value = ending;
  }
}
