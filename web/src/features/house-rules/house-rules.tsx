// The host's panel. Its controls come from the server's own list of options.
import { settings } from "../../device/settings";
import { t } from "../../i18n";
import type { Rules } from "../../protocol/messages";
import { HANDS_WITH_HANDICAPS, RULE_OPTIONS, STANDARD_RULES } from "../../protocol/messages";
import { differences, hasHandicaps } from "../../rules/house";
import type { AtTable } from "../../session/at-table";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Choice, NumberField, Switch } from "../../ui/fields";
import { useRouting } from "../../ui/routing";
import { keysOf } from "./editing";
import { Handicaps } from "./handicaps";
import { handsFor, PRESETS, withoutSeats, withPreset } from "./presets";
import { Teams } from "./teams";
import { useTableRules } from "./use-table-rules";

export function HouseRules(at: AtTable) {
  const routing = useRouting();
  const [rules, propose] = useTableRules(at);
  const words = t().house;
  const change = (wanted: Rules) => {
    const [had, has] = [hasHandicaps(rules), hasHandicaps(wanted)];
    const next = { ...wanted };
    if (has && !had) next.hands ??= handsFor(next);
    if (had && !has && next.hands === handsFor(next)) next.hands = null;
    if (propose(next)) settings.houseRules.value = differences(withoutSeats(next));
  };
  const editing = { ...at, rules, change };
  return (
    <Dialog title={words.title}>
      {!at.session.online.value && (
        <p class="problem" role="alert">
          {words.offline}
        </p>
      )}
      <fieldset class="house-fields" disabled={!at.session.online.value}>
        <div class="choices">
          {keysOf(PRESETS).map((name) => (
            <Choice
              key={name}
              name={name}
              isOn={
                JSON.stringify(differences(withoutSeats(rules))) ===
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
