// A seat's area and its label: who sits there, and how close they are to calling.
import { signed, t } from "../../i18n";
import { scoreOf } from "../../rules/position";
import { termsOf } from "../../rules/terms";
import { NAME_PARTS, splitName } from "../../ui/short-names";
import { element, setAttribute, setText } from "../art/dom";
import type { SeatPlan } from "../layout/plan-seat";
import { cssOf } from "../layout/rect";
import type { Model } from "./model";

export const CLOSE_TO_CALLING = 3;

const TEAM_LETTERS = "ABC";

export class SeatArea {
  readonly root = element("div", "seat");
  private readonly label = element("div", "label", this.root);
  private readonly left = element("span", "left", this.label);
  private readonly signal = element("span", "signal", this.label);
  private readonly name = element("bdi", "name", this.label);
  private readonly nameParts = NAME_PARTS.map((part) => element("span", part, this.name));
  private readonly points = element("span", "points", this.label);
  private readonly caption = element("span", "caption", this.label);
  private readonly status = element("span", "status", this.root);
  private players: Model["players"] = [];

  constructor(
    private readonly seat: number,
    private readonly plan: SeatPlan,
  ) {
    this.root.dataset.seat = `${seat}`;
    this.root.setAttribute("role", "group");
    this.root.style.cssText = cssOf(plan.area);
    const { label, kind, card } = plan;
    const unit = kind === "own" ? card.w * 0.2 : label.h * (kind === "full" ? 0.68 : 0.27);
    this.label.style.cssText = `${cssOf(label, plan.area)}font-size:${Math.max(12, Math.round(unit))}px`;
  }

  show(model: Model): void {
    const player = model.players[this.seat];
    const layout = model.position?.seats[this.seat];
    if (!player) return;
    const { kind, label, area } = this.plan;
    const isClose =
      layout &&
      layout.nerts <= Math.min(CLOSE_TO_CALLING, termsOf(model.rules, this.seat).nerts_size - 1);
    const shape = kind === "chip" && label.w < area.w ? " wide" : "";
    const alarm = isClose ? (layout.nerts ? " close" : " close out") : "";
    const className = `seat ${kind}${shape} deck-${player.back}${alarm}${player.away && !player.level ? " absent" : ""}`;
    if (this.root.className !== className) this.root.className = className;
    setAttribute(this.root, "data-team", TEAM_LETTERS[model.rules.teams[this.seat] ?? -1] ?? null);
    if (model.players !== this.players) this.showName(player.name, model.players);
    setText(this.left, layout ? `${layout.nerts}` : "");
    const { lag } = player;
    const isMeasured = lag !== undefined && !player.away;
    setAttribute(this.signal, "data-bars", isMeasured ? `${barsFor(lag)}` : null);
    setAttribute(this.signal, "role", isMeasured ? "img" : null);
    for (const name of ["aria-label", "title"]) {
      setAttribute(this.signal, name, isMeasured ? t().table.lag(lag) : null);
    }
    if (kind === "own") {
      const score = layout ? scoreOf(layout, model.rules, this.seat) : null;
      setText(this.points, score === null ? "" : signed(score));
      setText(this.caption, score === null ? "" : t().table.thisHand);
      setText(this.left, model.isReplay ? "" : t().table.total(player.total));
    } else {
      setText(this.points, t().table.points(player.total));
      setText(
        this.status,
        player.leaving
          ? t().table.left
          : player.away
            ? t().table.away
            : layout?.stuck
              ? t().table.stuckBadge
              : "",
      );
    }
  }

  private showName(name: string, players: Model["players"]): void {
    const names = players.map((each) => each.name);
    const parts = splitName(name, names);
    for (const [n, part] of this.nameParts.entries()) setText(part, parts[n] ?? "");
    setAttribute(this.root, "aria-label", name);
    this.players = players;
  }
}

/** One bar means more lag than races make up for. */
export const barsFor = (lag: number): number => (lag < 100 ? 3 : lag <= 250 ? 2 : 1);
