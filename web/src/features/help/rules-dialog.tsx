import type { PicturedMove } from "../../board/move-picture";
import { MovePicture } from "../../board/move-picture";
import { isTouched } from "../../device/platform";
import type { View } from "../../protocol/messages";
import { MAX_PLAYERS, STANDARD_RULES } from "../../protocol/messages";
import { termsOf } from "../../rules/terms";
import { Dialog } from "../../ui/dialog";
import { HouseSummary } from "../../widgets/house-summary";
import * as css from "./help.module.css";
import { t } from "./words";

export function RulesDialog({ view }: { view?: View }) {
  const rules = view
    ? { ...view.rules, ...termsOf(view.rules, view.seat ?? MAX_PLAYERS) }
    : STANDARD_RULES;
  const moves: Record<string, PicturedMove> = {
    centre: { from: ["3H"], to: ["AH", "2H"], lies: "square" },
    work: { from: ["7D", "6S"], to: ["9H", "8C"] },
    space: { from: ["QS"], to: [] },
    flip: { from: ["back"], to: ["4C", "JD", "5S"].slice(-rules.flip), lies: "sideways" },
  };
  return (
    <Dialog title={t().rules}>
      {view && <HouseSummary view={view} />}
      {Object.entries(t().ruleBook(rules, isTouched() ? t().tap : t().click)).map(
        ([name, [title = "", text]]) => (
          <section key={name} class={css.rule}>
            {moves[name] && <MovePicture move={moves[name]} label={title} />}
            <div>
              <h3>{title}</h3>
              <p>{text}</p>
            </div>
          </section>
        ),
      )}
      <p class="aside">{t().goal(rules)}</p>
    </Dialog>
  );
}
