// The presets, and every option that belongs to no seat.
import { RULE_OPTIONS, STANDARD_RULES } from "../../protocol/messages";
import { differences, isStandardBut } from "../../rules/house";
import { Choice } from "../../ui/fields";
import { OptionFields } from "../../widgets/options/option-fields";
import type { Editing } from "./editing";
import { keysOf } from "./editing";
import { PRESETS, withPreset } from "./presets";
import { t } from "./words";

export function RuleFields({ rules, change }: Pick<Editing, "rules" | "change">) {
  return (
    <>
      <div class="choices">
        {keysOf(PRESETS).map((name) => (
          <Choice
            key={name}
            name={name}
            isOn={isStandardBut(rules, differences({ ...STANDARD_RULES, ...PRESETS[name] }))}
            choose={() => change(withPreset(rules, PRESETS[name]))}
          >
            {t().presets[name]}
          </Choice>
        ))}
      </div>
      <OptionFields names={keysOf(RULE_OPTIONS)} rules={rules} change={change} />
    </>
  );
}
