// The host's panel.
import { settings } from "../../device/settings";
import type { Rules } from "../../protocol/messages";
import { withFittingLength, withoutSeats } from "../../rules/house";
import type { AtTable } from "../../session/at-table";
import { Alert } from "../../ui/alert";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { useRouting } from "../../ui/routing";
import { useTableRules } from "../../widgets/use-table-rules";
import { RuleFields } from "./rule-fields";
import { Teams } from "./teams";
import { t } from "./words";

export function HouseRules(at: AtTable) {
  const routing = useRouting();
  const [rules, propose] = useTableRules(at);
  const change = (wanted: Rules) => {
    const next = withFittingLength(rules, wanted);
    if (propose(next)) settings.houseRules.value = withoutSeats(next);
  };
  const editing = { ...at, rules, change };
  return (
    <Dialog title={t().houseRules}>
      {!at.session.online.value && <Alert>{t().offline}</Alert>}
      <fieldset disabled={!at.session.online.value}>
        <RuleFields {...editing} />
        <Teams {...editing} />
      </fieldset>
      <div class="stack">
        <Button kind="primary" action="done" onClick={routing.close}>
          {t().done}
        </Button>
      </div>
    </Dialog>
  );
}
