// The host's panel.
import { settings } from "../../device/settings";
import { more, t } from "../../i18n";
import type { Rules } from "../../protocol/messages";
import { differences } from "../../rules/house";
import type { AtTable } from "../../session/at-table";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { useRouting } from "../../ui/routing";
import { Handicaps } from "./handicaps";
import { withFittingLength, withoutSeats } from "./presets";
import { RuleFields } from "./rule-fields";
import { Teams } from "./teams";
import { useTableRules } from "./use-table-rules";

export function HouseRules(at: AtTable) {
  const routing = useRouting();
  const [rules, propose] = useTableRules(at);
  const words = more().house;
  const change = (wanted: Rules) => {
    const next = withFittingLength(rules, wanted);
    if (propose(next)) settings.houseRules.value = differences(withoutSeats(next));
  };
  const editing = { ...at, rules, change };
  return (
    <Dialog title={t().house.title}>
      {!at.session.online.value && (
        <p class="problem" role="alert">
          {words.offline}
        </p>
      )}
      <fieldset class="house-fields" disabled={!at.session.online.value}>
        <RuleFields {...editing} />
        <Teams {...editing} />
        <Handicaps {...editing} />
      </fieldset>
      <div class="stack">
        <Button kind="primary" action="done" onClick={routing.close}>
          {words.done}
        </Button>
      </div>
    </Dialog>
  );
}
