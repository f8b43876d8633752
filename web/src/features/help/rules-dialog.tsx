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
  return (
    <Dialog title={t().rules}>
      {view && <HouseSummary view={view} />}
      {t()
        .ruleBook(rules)
        .map(([title, text]) => (
          <section key={title} class={css.rule}>
            <h3>{title}</h3>
            <p>{text}</p>
          </section>
        ))}
      <p class="aside">{t().goal(rules)}</p>
    </Dialog>
  );
}
