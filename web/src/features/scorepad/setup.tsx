// Who plays, and by which rules.
import { useSignal } from "@preact/signals";
import type { Pad } from "../../device/pads";
import { load, save } from "../../device/storage";
import { more, t } from "../../i18n";
import type { Rules } from "../../protocol/messages";
import { HANDS_WITH_HANDICAPS, RULE_OPTIONS } from "../../protocol/messages";
import { differences } from "../../rules/house";
import { Button, IconButton } from "../../ui/button";
import { Emblem } from "../../ui/emblem";
import { NumberField, Switch } from "../../ui/fields";
import { faceOf, rulesOf } from "./scoring";

const [FEWEST, MOST] = [2, 12];
const NUMBERS = ["target", "hands", "nerts_size", "penalty", "call_bonus", "king_bonus"] as const;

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
  const [words, labels] = [more().pad, more().house.labels];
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
  const set = (change: Partial<Rules>) => {
    rules.value = { ...rules.value, ...change };
    hold(termsWith(names.value));
  };
  const submit = (event: Event) => {
    event.preventDefault();
    const typed = names.value.map((name, n) => name.trim() || words.player(n + 1));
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
      <ol class="pad-names">
        {names.value.map((name, n) => (
          <li key={n} class="field">
            <Emblem name={faceOf(n).emblem} back={faceOf(n).back} />
            <input
              type="text"
              maxLength={24}
              aria-label={words.nameOf(n + 1)}
              placeholder={words.player(n + 1)}
              enterkeyhint="next"
              value={name}
              onKeyDown={nextOnEnter}
              onInput={({ currentTarget }) =>
                setNames(names.value.map((each, at) => (at === n ? currentTarget.value : each)))
              }
            />
            {!isUnderWay && names.value.length > FEWEST && (
              <IconButton icon="bin" action="remove-name" onClick={() => remove(n)}>
                {t().lobby.remove(name || words.player(n + 1))}
              </IconButton>
            )}
          </li>
        ))}
      </ol>
      {!isUnderWay && names.value.length < MOST && (
        <div class="stepper whole">
          <Button icon="plus" action="add-name" onClick={() => setNames([...names.value, ""])}>
            {words.add}
          </Button>
        </div>
      )}
      <details>
        <summary>{`${t().house.title}: ${t().lobby.goal(rules.value).toLowerCase()}`}</summary>
        <Switch
          name="fixed_hands"
          label={more().house.fixedHands}
          on={rules.value.hands !== null}
          change={(on) => set({ hands: on ? HANDS_WITH_HANDICAPS : null })}
        />
        {NUMBERS.filter((name) => name !== (rules.value.hands ? "target" : "hands")).map((name) => (
          <NumberField
            key={name}
            name={name}
            label={labels[name]}
            range={RULE_OPTIONS[name]}
            step={name === "target" ? 10 : 1}
            value={rules.value[name] ?? 0}
            change={(value) => set({ [name]: value })}
          />
        ))}
        <Switch
          name="floor_zero"
          label={labels.floor_zero}
          on={rules.value.floor_zero}
          change={(floor_zero) => set({ floor_zero })}
        />
        {names.value.map((name, n) => (
          <Switch
            key={n}
            name={`no_penalty_${n}`}
            label={words.noPenalty(name || words.player(n + 1))}
            on={!!spared.value[n]}
            change={(on) => spare(n, on)}
          />
        ))}
      </details>
      <button type="submit" class="button primary large" data-action="start-pad">
        {isNew ? words.start : t().lobby.save}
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
