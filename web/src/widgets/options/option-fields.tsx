// The options that belong to no seat. Their controls come from the server's own list.
import type { Rules } from "../../protocol/messages";
import { HANDS_WITH_HANDICAPS, RULE_OPTIONS } from "../../protocol/messages";
import { NumberField, Switch } from "../../ui/fields";
import { t } from "./words";

interface OptionFieldsProps {
  names: readonly (keyof typeof RULE_OPTIONS)[];
  rules: Rules;
  change: (rules: Rules) => void;
}

export function OptionFields({ names, rules, change }: OptionFieldsProps) {
  return (
    <>
      <Switch
        name="fixed_hands"
        label={t().fixedHands}
        on={rules.hands !== null}
        change={(on) => change({ ...rules, hands: on ? HANDS_WITH_HANDICAPS : null })}
      />
      {names.map((name) => {
        const [range, value, label] = [RULE_OPTIONS[name], rules[name], t().labels[name]];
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
