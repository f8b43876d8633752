import { t } from "../../i18n";
import type { View } from "../../protocol/messages";
import { MAX_PLAYERS, STANDARD_RULES } from "../../protocol/messages";
import { termsOf } from "../../rules/terms";
import { Dialog } from "../../ui/dialog";
import { HouseSummary } from "../../ui/house-summary";

export function RulesDialog({ view }: { view?: View }) {
  const rules = view
    ? { ...view.rules, ...termsOf(view.rules, view.seat ?? MAX_PLAYERS) }
    : STANDARD_RULES;
  return (
    <Dialog title={t().menu.rules}>
      {view && <HouseSummary view={view} />}
      {t()
        .rules(rules)
        .map(([title, text]) => (
          <section key={title} class="rule">
            <h3>{title}</h3>
            <p>{text}</p>
          </section>
        ))}
      <p class="goal">{t().lobby.goal(rules)}</p>
    </Dialog>
  );
}
