// A seat's area and its words: who sits there, and how close they are to calling.
import { h, render } from "preact";
import { signed } from "../../i18n";
import type { Layout } from "../../rules/position";
import { scoreOf } from "../../rules/position";
import { termsOf } from "../../rules/terms";
import { isPoor } from "../../rules/view";
import { splitName } from "../../ui/short-names";
import { deckStyle } from "../../widgets/decks";
import { Emblems, usualEmblem } from "../../widgets/emblem";
import { element, setAttribute, setText } from "../art/dom";
import type { SeatPlan } from "../layout/plan-seat";
import { trayOf } from "../layout/plan-seat";
import { clamp, cssOf } from "../layout/rect";
import { t } from "../words";
import * as css from "./board.module.css";
import type { Model, Player } from "./model";

export const CLOSE_TO_CALLING = 3;

const TEAM_LETTERS = "ABC";

/** For the three parts of `splitName`. The rest is cut first, and then the start. */
export const NAME_PARTS = [css.nameStart, css.nameMark, css.nameRest];

export class SeatArea {
  readonly root = element("div", css.seat);
  private readonly tray = element("div", css.tray, this.root);
  private readonly left = element("span", css.left, this.root);
  private readonly face = element("div", css.face, this.root);
  private readonly label = element("div", css.label, this.root);
  private readonly name = element("bdi", css.name, this.label);
  private readonly nameParts = NAME_PARTS.map((part) => element("span", part, this.name));
  private readonly signal = element("span", css.signal, this.label);
  private readonly points = element("span", css.points, this.label);
  private readonly caption = element("span", css.caption, this.label);
  private readonly status = element("span", css.status, this.root);
  readonly piles = element("div", css.piles, this.root);
  private shownFrom: unknown[] = [];
  private back = -1;

  constructor(
    private readonly seat: number,
    private readonly plan: SeatPlan,
    text: number,
  ) {
    const { area, label, count, kind, face } = plan;
    const own = Math.min(clamp(plan.card.w * 0.19, 11, 20) * text, label.h * 0.36, label.w * 0.24);
    const unit = kind === "own" ? own : label.h * 0.72;
    if (face) this.face.style.cssText = `${cssOf(face, area)}font-size:${face.w / 2.4}px`;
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
      css.seat,
      { own: css.own, full: css.full, chip: css.chip }[kind],
      this.plan.pivot && css.turned,
      area.w < 130 && css.thin,
      this.isCramped && css.cramped,
      layout && layout.nerts <= nearly && css.close,
      layout?.nerts === 0 && css.out,
      player.away && !player.level && css.absent,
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

  private showPlayer(
    { name, back, emblem, partnersEmblem, lag, away }: Player,
    model: Model,
  ): void {
    const names = model.players.map((each) => each.name);
    const parts = splitName(name, names);
    if (back !== this.back) this.root.style.cssText = cssOf(this.plan.area) + deckStyle(back);
    this.back = back;
    if (this.plan.face)
      render(
        h(Emblems, { emblem: emblem ?? usualEmblem(name, back), partnersEmblem, back }),
        this.face,
      );
    for (const [n, part] of this.nameParts.entries()) setText(part, parts[n] ?? "");
    setAttribute(this.root, "aria-label", name);
    setAttribute(this.root, "data-team", TEAM_LETTERS[model.rules.teams[this.seat] ?? -1] ?? null);
    const isShown = lag !== undefined && isPoor(lag) && !away;
    setAttribute(this.signal, "data-bars", isShown ? `${barsFor(lag)}` : null);
    setAttribute(this.signal, "role", isShown ? "img" : null);
    for (const attribute of ["aria-label", "title"]) {
      setAttribute(this.signal, attribute, isShown ? t().lag(lag) : null);
    }
  }

  private showOwnScore(player: Player, model: Model, layout?: Layout): void {
    const score = layout && signed(scoreOf(layout, model.rules, this.seat));
    setText(this.points, model.isReplay ? "" : standingOf(player));
    setText(this.caption, score && !this.isCramped ? `${t().thisHand} ${score}` : (score ?? ""));
  }

  private showRival(player: Player, layout?: Layout): void {
    const { leaving, away } = player;
    setText(this.points, standingOf(player));
    setText(
      this.status,
      leaving ? t().hasLeft : away ? t().away : layout?.stuck ? t().stuckBadge : "",
    );
  }
}

const standingOf = ({ total, wins }: Player): string =>
  wins === undefined ? t().points(total) : t().winsSoFar(wins);

/** One bar means more lag than races make up for. */
const barsFor = (lag: number): number => (lag <= 250 ? 2 : 1);
