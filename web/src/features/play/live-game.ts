// A session as the board and the input see it, with the help that the page gives along the way.
import { computed, signal } from "@preact/signals";
import type { Model } from "../../board/drawing/model";
import { ownLayout } from "../../board/drawing/model";
import type { Game, MissCause } from "../../board/input/intents";
import { isOn, settings } from "../../device/settings";
import { cue } from "../../device/sound";
import { t } from "../../i18n";
import { STANDARD_RULES } from "../../protocol/messages";
import type { Card } from "../../rules/cards";
import { usefulCards } from "../../rules/choices";
import { cardOf, isToCentre } from "../../rules/play";
import { pooled } from "../../rules/terms";
import { isAloneWithBots } from "../../rules/view";
import type { Observer, Session } from "../../session/session";
import type { Notices } from "../../ui/notices";
import type { Advice } from "./stuck-watch";
import { StuckWatch } from "./stuck-watch";

export class LiveGame implements Game {
  readonly advice = signal<Advice>("none");
  readonly shown = computed(() => this.describe());
  private readonly watch = new StuckWatch();
  private readonly rivalPlays = new Map<Card, number>();
  private readonly players = computed(() => {
    const view = this.session.view.value;
    const totals = view ? pooled(view.rules, view.totals) : [];
    return (view?.seats ?? []).map((each, seat) => ({
      ...each,
      away: each.away && seat !== view?.seat,
      total: totals[seat] ?? 0,
      lag: each.level ? undefined : this.session.lags.value[seat],
    }));
  });
  private era = -1;

  constructor(
    readonly session: Session,
    private readonly notices: Notices,
    private readonly television: boolean,
  ) {}

  model(): Model {
    return this.shown.peek();
  }

  move(move: string): void {
    if (!this.model().live) return;
    const before = ownLayout(this.model());
    this.session.move(move);
    const after = ownLayout(this.model());
    if (move === "flip") {
      this.watch.flipped();
      cue("flip");
      if (after?.wasteTop) this.notices.announce(t().card(after.wasteTop));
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
    const why = t().refusals[cause];
    if (!why) return;
    if (isOn(settings.explain) || cause === "drag_only") this.notices.notify(why);
    else this.notices.announce(why);
  }

  rivalPlayedAt(card: Card): number {
    return this.rivalPlays.get(card) ?? -Infinity;
  }

  hear(message: Parameters<Observer>[0]): void {
    if (message.type === "view" && message.era !== this.era) {
      this.era = message.era;
      this.watch.reset();
      this.advice.value = "none";
    } else if (message.type === "moved" && isToCentre(message.move)) {
      if (message.seat === this.model().seat) return;
      this.rivalPlays.set(cardOf(message.move) ?? "", performance.now());
      this.watch.startCountAgain();
    }
  }

  private advise(): void {
    const view = this.session.view.value;
    const { position, seat, rules } = this.model();
    if (!view || !position || seat === null) return;
    const advice = this.watch.advice(
      position,
      seat,
      rules,
      isAloneWithBots(view) && !rules.drag_only,
    );
    this.advice.value = advice;
    const hinted = advice === "hint" && this.model().marked[0];
    if (hinted) this.notices.notify(t().table.hint(t().card(hinted)));
    if (advice === "declare") {
      this.move("stuck");
      this.notices.notify(t().table.declared);
    }
  }

  private describe(): Model {
    const view = this.session.view.value;
    const position = view?.phase === "paused" ? null : this.session.position.value;
    const seat = view?.seat ?? null;
    const live = view?.phase === "playing" && this.session.online.value;
    const layout = position?.seats[seat ?? -1];
    const highlights = isOn(settings.highlight);
    const isHelping = live && !view.rules.drag_only && (highlights || this.advice.value === "hint");
    const useful = isHelping && position && layout ? usefulCards(position, layout) : [];
    return {
      position,
      rules: view?.rules ?? STANDARD_RULES,
      players: this.players.value,
      seat,
      live,
      marked: highlights ? useful : useful.slice(0, 1),
      television: this.television,
    };
  }
}
