// The options that belong to no seat. Their controls come from the server's own list.
import type { Rules } from "../../protocol/messages";
import { HANDS_WITH_HANDICAPS, RULE_OPTIONS } from "../../protocol/messages";
import { goesByPoints } from "../../rules/house";
import { NumberField, Switch } from "../../ui/fields";
import { Select } from "../../ui/select";
import { t } from "./words";

interface OptionFieldsProps {
  names: readonly (keyof typeof RULE_OPTIONS)[];
  rules: Rules;
  change: (rules: Rules) => void;
}

const ENDINGS: Partial<Rules>[] = [{}, { hands: HANDS_WITH_HANDICAPS }, { hands_to_win: 3 }];

/** Either of these turns the other off. */
const SPACES = { runs_to_space: false, nerts_to_space: false };

export function OptionFields({ names, rules, change }: OptionFieldsProps) {
  return (
    <>
      <label class="switch">
        {t().endsBy}
        <Select
          name="ending"
          options={t().endings}
          chosen={rules.hands ? 1 : rules.hands_to_win ? 2 : 0}
          choose={(place) =>
            change({ ...rules, hands: null, hands_to_win: null, ...ENDINGS[place] })
          }
        />
      </label>
      {names.map((name) => {
        const [range, value, label] = [RULE_OPTIONS[name], rules[name], t().labels[name]];
        const set = (to: number | boolean) =>
          change({ ...rules, ...(name in SPACES && SPACES), [name]: to });
        if (value === null || (name === "target" && !goesByPoints(rules))) return null;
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
