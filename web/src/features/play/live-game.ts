// A session as the board and the input see it, with the help that the page gives along the way.
import { computed, signal } from "@preact/signals";
import type { Model } from "../../board/drawing/model";
import { ownLayout } from "../../board/drawing/model";
import type { Rivalry } from "../../board/drawing/rivalry";
import type { Game, MissCause } from "../../board/input/intents";
import { WHOLE_KEYBOARD } from "../../device/keys";
import { isInFirstMatch, isOn, settings } from "../../device/settings";
import { cue } from "../../device/sound";
import { oneOf } from "../../i18n";
import type { Reach, View } from "../../protocol/messages";
import { STANDARD_RULES } from "../../protocol/messages";
import type { Card } from "../../rules/cards";
import { usefulCards } from "../../rules/choices";
import { winsNeeded } from "../../rules/house";
import { emblemsOf, otherFlipper } from "../../rules/pairs";
import { cardOf, isToCentre } from "../../rules/play";
import type { Position } from "../../rules/position";
import { isAloneWithBots } from "../../rules/view";
import type { Observer, Session } from "../../session/session";
import { notices } from "../../ui/notices";
import { ReachSender } from "./reach-sender";
import type { Advice } from "./stuck-watch";
import { StuckWatch } from "./stuck-watch";
import { t } from "./words";

// The server remembers for 2 s who took a place. Nearer that limit, the page says it by itself.
const SERVER_KNOWS_MS = 1200;

/** The latest hint or refusal. It is for one player, whose next move outdates it. */
const help = signal<{ text: string; for: LiveGame } | null>(null);

export class LiveGame implements Game {
  readonly advice = signal<Advice>("none");
  readonly shown = computed(() => this.describe());
  private readonly watch = new StuckWatch();
  private readonly rivalPlays = new Map<Card, { seat: number; at: number }>();
  /** By card, or "flip". */
  private readonly partnersMoves = new Map<string, number>();
  private readonly watchers = new Set<(news: Rivalry) => void>();
  private readonly reaches = new ReachSender((reach) => this.session.reach(reach));
  /** The table as the hand ended. Seats can change while its cards are still flying home. */
  private readonly atEnd = signal<{ view: View; position: Position | null } | null>(null);
  readonly view = computed(() => this.atEnd.value?.view ?? this.session.view.value);
  private readonly players = computed(() => {
    const view = this.view.value;
    return (view?.seats ?? []).map((each, seat) => ({
      ...each,
      // Beside the bots' names, one that the player never chose would look like another bot's.
      name: seat === view?.seat && view.deal && !settings.name.value ? t().yourSeat : each.name,
      away: each.away && seat !== view?.seat,
      ...emblemsOf(each),
      total: view?.pooled[seat] ?? 0,
      wins: view && winsNeeded(view.rules) ? (view.wins[seat] ?? 0) : undefined,
      lag: each.level ? undefined : this.session.lags.value[seat],
    }));
  });
  private era = -1;

  constructor(
    readonly session: Session,
    private readonly television: boolean,
    readonly keyboard = WHOLE_KEYBOARD,
  ) {}

  /** Less what is meant for another person at this screen. */
  get notice(): string | null {
    const [shown, latest] = [notices.shown.value, help.value];
    return latest?.text === shown && latest.for !== this ? null : shown;
  }

  model(): Model {
    return this.shown.peek();
  }

  move(move: string): void {
    const view = this.session.view.peek();
    if (!this.model().live || !view) return;
    const flipper = move === "flip" && otherFlipper(view);
    if (flipper) {
      this.giveHelp(t().flips(flipper.name));
      return;
    }
    const before = ownLayout(this.model());
    this.session.move(move);
    const after = ownLayout(this.model());
    if (after !== before && this.notice && this.notice === help.peek()?.text) notices.clear();
    if (move === "flip") {
      this.watch.flipped();
      cue("flip");
      if (after?.wasteTop) notices.announce(t().card(after.wasteTop));
    } else if (cardOf(move) && after !== before) {
      this.watch.reset();
      cue(isToCentre(move) ? "centre" : "work");
    } else if (move === "unstuck") {
      this.watch.startCountAgain();
    }
    this.advise();
  }

  missed(_card: Card, cause: MissCause): void {
    cue("wrong");
    const why = oneOf(t().refusals, cause);
    if (!why) return;
    if (isOn(settings.explain) || this.hasKinderSeat || cause === "drag_only") this.giveHelp(why);
    else notices.announce(why);
  }

  rivalPlayedAt(card: Card): number {
    return this.rivalPlays.get(card)?.at ?? -Infinity;
  }

  partnerMovedAt(card?: Card): number {
    const { partnersMoves } = this;
    return (card ? partnersMoves.get(card) : Math.max(...partnersMoves.values())) ?? -Infinity;
  }

  lostRace(card: Card): void {
    const [play, { seat, players }] = [this.rivalPlays.get(card), this.model()];
    if (!play || seat === null) return;
    if (performance.now() - play.at < SERVER_KNOWS_MS) {
      this.session.move(`${card}>c`);
      return;
    }
    cue("lostRace");
    notices.notify(t().gotThereFirst(players[play.seat]?.name ?? ""));
    this.tellBoard({ type: "raced", card, winner: play.seat, loser: seat });
  }

  reach(reach: Reach): void {
    this.reaches.move(reach);
  }

  watchRivals(listener: (news: Rivalry) => void): () => void {
    this.watchers.add(listener);
    return () => this.watchers.delete(listener);
  }

  private tellBoard(news: Rivalry): void {
    for (const listener of this.watchers) listener(news);
  }

  hear(message: Parameters<Observer>[0]): void {
    const [view, position] = [this.session.view.peek(), this.session.position.peek()];
    if (message.type === "view")
      this.atEnd.value = view?.ended ? (this.atEnd.peek() ?? { view, position }) : null;
    if (message.type === "reached" || message.type === "raced") this.tellBoard(message);
    else if (message.type === "flipping") {
      this.tellBoard(message);
      this.partnersMoves.set("flip", performance.now());
    } else if (message.type === "moved" && message.seat === this.model().seat) {
      if (!message.id) this.partnerMoved(message.move);
    } else if (message.type === "view" && message.era !== this.era) {
      this.era = message.era;
      this.watch.reset();
      this.advice.value = "none";
    } else if (message.type === "moved" && isToCentre(message.move)) {
      this.rivalPlays.set(cardOf(message.move) ?? "", {
        seat: message.seat,
        at: performance.now(),
      });
      this.watch.startCountAgain();
    }
  }

  private partnerMoved(move: string): void {
    const card = cardOf(move);
    if (card || move === "flip") this.partnersMoves.set(card ?? move, performance.now());
    if (card) this.watch.reset();
    if (card) this.advice.value = "none";
  }

  private get hasKinderSeat(): boolean {
    const view = this.session.view.value;
    return !!view?.seats[view.seat ?? -1]?.comfort;
  }

  private giveHelp(text: string): void {
    help.value = { text, for: this };
    notices.notify(text);
  }

  private advise(): void {
    const view = this.session.view.value;
    const { position, seat, rules } = this.model();
    if (!view || !position || seat === null) return;
    const advice = this.watch.advice(
      position,
      seat,
      rules,
      (isAloneWithBots(view) || this.hasKinderSeat) && !rules.drag_only,
    );
    this.advice.value = advice;
    const hinted = advice === "hint" && this.model().marked[0];
    if (hinted && hinted !== "stock") this.giveHelp(t().hint(t().card(hinted)));
    if (advice === "declare") {
      this.move("stuck");
      notices.notify(t().declared);
    }
  }

  private describe(): Model {
    const view = this.view.value;
    const position =
      view?.phase === "paused" ? null : (this.atEnd.value?.position ?? this.session.position.value);
    const seat = view?.seat ?? null;
    const live = view?.phase === "playing" && this.session.online.value;
    const layout = position?.seats[seat ?? -1];
    const highlights = isOn(settings.highlight) || this.hasKinderSeat;
    const isHelping = live && !view.rules.drag_only && (highlights || this.advice.value === "hint");
    const useful = isHelping && position && layout ? usefulCards(position, layout) : [];
    const isNew = this.hasKinderSeat || isInFirstMatch();
    if (
      isHelping &&
      isNew &&
      !useful.length &&
      layout?.nerts &&
      !layout.stuck &&
      !otherFlipper(view)
    )
      useful.push("stock");
    return {
      position,
      rules: view?.rules ?? STANDARD_RULES,
      players: this.players.value,
      seat,
      live,
      marked: highlights ? useful : useful.slice(0, 1),
      isDealing: view?.phase === "countdown" && !view.resumes,
      television: this.television,
    };
  }
}
