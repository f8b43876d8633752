// A seat's area and its words: who sits there, and how close they are to calling.
import { signed, t } from "../../i18n";
import type { Layout } from "../../rules/position";
import { scoreOf } from "../../rules/position";
import { termsOf } from "../../rules/terms";
import { isPoor } from "../../rules/view";
import { deckStyle } from "../../ui/decks";
import { NAME_PARTS, splitName } from "../../ui/short-names";
import { element, setAttribute, setText } from "../art/dom";
import type { SeatPlan } from "../layout/plan-seat";
import { trayOf } from "../layout/plan-seat";
import { clamp, cssOf } from "../layout/rect";
import type { Model, Player } from "./model";

export const CLOSE_TO_CALLING = 3;

const TEAM_LETTERS = "ABC";

export class SeatArea {
  readonly root = element("div", "seat");
  private readonly tray = element("div", "tray", this.root);
  private readonly left = element("span", "left", this.root);
  private readonly label = element("div", "label", this.root);
  private readonly name = element("bdi", "name", this.label);
  private readonly nameParts = NAME_PARTS.map((part) => element("span", part, this.name));
  private readonly signal = element("span", "signal", this.label);
  private readonly points = element("span", "points", this.label);
  private readonly caption = element("span", "caption", this.label);
  private readonly status = element("span", "status", this.root);
  readonly piles = element("div", "piles", this.root);
  private shownFrom: unknown[] = [];
  private back = -1;

  constructor(
    private readonly seat: number,
    private readonly plan: SeatPlan,
  ) {
    const { area, label, count, kind } = plan;
    const unit = kind === "own" ? clamp(plan.card.w * 0.19, 11, 20) : label.h * 0.76;
    this.root.dataset.seat = `${seat}`;
    this.root.setAttribute("role", "group");
    this.tray.style.cssText = cssOf(trayOf(plan), area);
    this.left.style.cssText = `${cssOf(count, area)}font-size:${Math.floor(Math.min(count.h, count.w * 0.74))}px`;
    this.label.style.cssText = `${cssOf(label, area)}font-size:${Math.max(12, Math.round(unit))}px`;
  }

  show(model: Model): void {
    const [player, layout] = [model.players[this.seat], model.position?.seats[this.seat]];
    const from = [model.players, layout?.nerts, layout?.stuck, layout?.played, t()];
    if (!player || from.every((each, n) => each === this.shownFrom[n])) return;
    if (model.players !== this.shownFrom[0]) this.showPlayer(player, model);
    this.shownFrom = from;
    const { kind, area } = this.plan;
    const nearly = Math.min(CLOSE_TO_CALLING, termsOf(model.rules, this.seat).nerts_size - 1);
    const classes = [
      `seat ${kind}`,
      area.w < 130 && "slim",
      this.isCramped && "cramped",
      layout && layout.nerts <= nearly && "close",
      layout?.nerts === 0 && "out",
      player.away && !player.level && "absent",
    ];
    setAttribute(this.root, "class", classes.filter(Boolean).join(" "));
    setText(this.left, layout ? `${layout.nerts}` : "");
    if (model.hidesScores) return;
    if (kind === "own") this.showOwnScore(player, model, layout);
    else this.showRival(player, layout);
  }

  /** There is room for one figure and no words. */
  private get isCramped(): boolean {
    return this.plan.label.h < 60 && this.plan.label.w < 70;
  }

  private showPlayer({ name, back, lag, away }: Player, model: Model): void {
    const names = model.players.map((each) => each.name);
    const parts = splitName(name, names);
    if (back !== this.back) this.root.style.cssText = cssOf(this.plan.area) + deckStyle(back);
    this.back = back;
    for (const [n, part] of this.nameParts.entries()) setText(part, parts[n] ?? "");
    setAttribute(this.root, "aria-label", name);
    setAttribute(this.root, "data-team", TEAM_LETTERS[model.rules.teams[this.seat] ?? -1] ?? null);
    const isShown = lag !== undefined && isPoor(lag) && !away;
    setAttribute(this.signal, "data-bars", isShown ? `${barsFor(lag)}` : null);
    setAttribute(this.signal, "role", isShown ? "img" : null);
    for (const attribute of ["aria-label", "title"]) {
      setAttribute(this.signal, attribute, isShown ? t().table.lag(lag) : null);
    }
  }

  private showOwnScore({ total }: Player, model: Model, layout?: Layout): void {
    const score = layout && signed(scoreOf(layout, model.rules, this.seat));
    setText(this.points, model.isReplay ? "" : t().table.points(total));
    setText(
      this.caption,
      score && !this.isCramped ? `${t().table.thisHand} ${score}` : (score ?? ""),
    );
  }

  private showRival({ total, leaving, away }: Player, layout?: Layout): void {
    const words = t().table;
    setText(this.points, words.points(total));
    setText(
      this.status,
      leaving ? words.left : away ? words.away : layout?.stuck ? words.stuckBadge : "",
    );
  }
}

/** One bar means more lag than races make up for. */
const barsFor = (lag: number): number => (lag <= 250 ? 2 : 1);
