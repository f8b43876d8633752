// The options that belong to no seat. Their controls come from the server's own list.
import { more } from "../../i18n";
import { HANDS_WITH_HANDICAPS, RULE_OPTIONS, STANDARD_RULES } from "../../protocol/messages";
import { differences } from "../../rules/house";
import { Choice, NumberField, Switch } from "../../ui/fields";
import type { Editing } from "./editing";
import { keysOf } from "./editing";
import { PRESETS, withPreset } from "./presets";

export function RuleFields({ rules, change }: Pick<Editing, "rules" | "change">) {
  const words = more().house;
  return (
    <>
      <div class="choices">
        {keysOf(PRESETS).map((name) => (
          <Choice
            key={name}
            name={name}
            isOn={
              JSON.stringify(differences(rules)) ===
              JSON.stringify(differences({ ...STANDARD_RULES, ...PRESETS[name] }))
            }
            choose={() => change(withPreset(rules, PRESETS[name]))}
          >
            {words.presets[name]}
          </Choice>
        ))}
      </div>
      <Switch
        name="fixed_hands"
        label={words.fixedHands}
        on={rules.hands !== null}
        change={(on) => change({ ...rules, hands: on ? HANDS_WITH_HANDICAPS : null })}
      />
      {keysOf(RULE_OPTIONS).map((name) => {
        const [range, value, label] = [RULE_OPTIONS[name], rules[name], words.labels[name]];
        const set = (to: number | boolean) => change({ ...rules, [name]: to });
        if (value === null || (name === "target" && rules.hands !== null)) return null;
        if (!range)
          return <Switch key={name} name={name} label={label} on={!!value} change={set} />;
        return (
          <NumberField
            key={name}
            name={name}
            label={label}
            range={range}
            step={name === "target" ? 10 : 1}
            value={Number(value)}
            change={set}
          />
        );
      })}
    </>
  );
}
