// The host's panel. Its controls come from the server's own list of options.
import { useSignal } from "@preact/signals";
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
import { PRESETS } from "./presets";
import { Teams } from "./teams";

export function HouseRules(at: AtTable) {
  const routing = useRouting();
  const draft = useSignal(at.view.rules);
  const words = t().house;
  const change = (wanted: Rules) => {
    const [had, has] = [hasHandicaps(draft.value), hasHandicaps(wanted)];
    const rules = { ...wanted };
    if (has && !had) rules.hands ??= HANDS_WITH_HANDICAPS;
    if (had && !has && rules.hands === HANDS_WITH_HANDICAPS) rules.hands = null;
    draft.value = rules;
    // Seats are not remembered, so neither is the length that their handicaps brought.
    const isForSeats = has && !rules.winner_takes_more && rules.hands === HANDS_WITH_HANDICAPS;
    settings.houseRules.value = differences(isForSeats ? { ...rules, hands: null } : rules);
    at.session.send({ type: "configure", rules: { ...rules } });
  };
  const rules = draft.value;
  const editing = { ...at, rules, change };
  return (
    <Dialog title={words.title}>
      <div class="choices">
        {keysOf(PRESETS).map((name) => (
          <Choice
            key={name}
            name={name}
            isOn={
              JSON.stringify(differences(rules)) ===
              JSON.stringify(differences({ ...STANDARD_RULES, ...PRESETS[name] }))
            }
            choose={() =>
              change({
                ...STANDARD_RULES,
                ...PRESETS[name],
                teams: rules.teams,
                handicaps: rules.handicaps,
                hands: hasHandicaps({ ...rules, winner_takes_more: false }) ? rules.hands : null,
              })
            }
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
      <div class="stack">
        <Button kind="primary" action="done" onClick={routing.close}>
          {words.done}
        </Button>
      </div>
    </Dialog>
  );
}
