// Who plays, and by which rules.
import { useSignal } from "@preact/signals";
import type { Pad } from "../../device/pads";
import { load, save } from "../../device/storage";
import type { Rules } from "../../protocol/messages";
import { LONGEST_NAME } from "../../protocol/messages";
import { differences } from "../../rules/house";
import { Button, IconButton } from "../../ui/button";
import { Switch } from "../../ui/fields";
import { Emblem } from "../../widgets/emblem";
import { OptionFields } from "../../widgets/options/option-fields";
import * as css from "./scorepad.module.css";
import { faceOf, rulesOf } from "./scoring";
import { t } from "./words";

const [FEWEST, MOST] = [2, 12];
const OPTIONS = [
  "target",
  "hands",
  "nerts_size",
  "penalty",
  "call_bonus",
  "king_bonus",
  "floor_zero",
] as const;

export type Terms = Pick<Pad, "names" | "rules" | "no_penalty">;

interface SetupProps {
  from: Terms;
  /** What is typed for a new pad waits in this tab, through Back and a reload. */
  isNew: boolean;
  /** Hands have been entered, so the players stay the same. */
  isUnderWay: boolean;
  done: (terms: Terms) => void;
  cancel?: () => void;
}

export function Setup({ isNew, isUnderWay, done, cancel, ...given }: SetupProps) {
  const from = isNew ? load("newPad", given.from, "tab") : given.from;
  const [names, rules] = [useSignal(from.names), useSignal(rulesOf(from))];
  const spared = useSignal(from.no_penalty ?? []);
  const termsWith = (names: string[]) => ({
    names,
    rules: differences(rules.value),
    no_penalty: spared.value,
  });
  const hold = (terms: Terms | null) => isNew && save("newPad", terms, "tab");
  const setNames = (to: string[]) => {
    names.value = to;
    hold(termsWith(to));
  };
  const remove = (player: number) => {
    spared.value = spared.value.filter((_, n) => n !== player);
    setNames(names.value.filter((_, n) => n !== player));
  };
  const spare = (player: number, on: boolean) => {
    spared.value = names.value.map((_, n) => (n === player ? on : !!spared.value[n]));
    hold(termsWith(names.value));
  };
  const set = (to: Rules) => {
    rules.value = to;
    hold(termsWith(names.value));
  };
  const submit = (event: Event) => {
    event.preventDefault();
    const typed = names.value.map((name, n) => name.trim() || t().player(n + 1));
    const told = typed.map((name, n) => (typed.indexOf(name) === n ? name : `${name} (${n + 1})`));
    hold(null);
    done(termsWith(told));
  };
  const nextOnEnter = (event: KeyboardEvent) => {
    const next = (event.target as Element)
      .closest("li")
      ?.nextElementSibling?.querySelector("input");
    if (event.key !== "Enter" || !next) return;
    event.preventDefault();
    next.focus();
  };
  return (
    <form class="stack" onSubmit={submit}>
      <ol class={css.padNames}>
        {names.value.map((name, n) => (
          <li key={n} class="field">
            <Emblem name={faceOf(n).emblem} back={faceOf(n).back} />
            <input
              type="text"
              maxLength={LONGEST_NAME}
              aria-label={t().nameOf(n + 1)}
              placeholder={t().player(n + 1)}
              enterkeyhint="next"
              value={name}
              onKeyDown={nextOnEnter}
              onInput={({ currentTarget }) =>
                setNames(names.value.map((each, at) => (at === n ? currentTarget.value : each)))
              }
            />
            {!isUnderWay && names.value.length > FEWEST && (
              <IconButton icon="bin" action="remove-name" onClick={() => remove(n)}>
                {t().remove(name || t().player(n + 1))}
              </IconButton>
            )}
          </li>
        ))}
      </ol>
      {!isUnderWay && names.value.length < MOST && (
        <div class={`stepper ${css.whole}`}>
          <Button icon="plus" action="add-name" onClick={() => setNames([...names.value, ""])}>
            {t().add}
          </Button>
        </div>
      )}
      <details>
        <summary>{`${t().houseRules}: ${t().goal(rules.value).toLowerCase()}`}</summary>
        <OptionFields names={OPTIONS} rules={rules.value} change={set} />
        {names.value.map((name, n) => (
          <Switch
            key={n}
            name={`no_penalty_${n}`}
            label={t().noPenalty(name || t().player(n + 1))}
            on={!!spared.value[n]}
            change={(on) => spare(n, on)}
          />
        ))}
      </details>
      <button type="submit" class="button primary large" data-action="start-pad">
        {isNew ? t().start : t().save}
      </button>
      {cancel && (
        <Button
          kind="quiet"
          action="cancel"
          onClick={() => {
            hold(null);
            cancel();
          }}
        >
          {t().cancel}
        </Button>
      )}
    </form>
  );
}
