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
const MOST_OFFERED = 8;
const OPTIONS = [
  "target",
  "hands",
  "hands_to_win",
  "nerts_size",
  "penalty",
  "call_bonus",
  "king_bonus",
  "floor_zero",
] as const;

export type Terms = Pick<Pad, "names" | "rules" | "no_penalty" | "left">;

/** For a new pad: without those who had left. */
export function ofThoseWhoStayed({ names, rules, no_penalty, left }: Terms): Terms {
  const stayed = (_: unknown, player: number) => !left?.[player];
  return { names: names.filter(stayed), rules, no_penalty: no_penalty?.filter(stayed) };
}

/** A name that is taken gets the first number that nobody has. */
function toldApart(names: string[]): string[] {
  const taken = new Set(names);
  return names.map((name, player) => {
    if (names.indexOf(name) === player) return name;
    let number = 2;
    while (taken.has(`${name} (${number})`)) number++;
    taken.add(`${name} (${number})`);
    return `${name} (${number})`;
  });
}

interface SetupProps {
  from: Terms;
  /** What is typed for a new pad waits in this tab, through Back and a reload. */
  isNew: boolean;
  /** Hands have been entered, so a player who goes keeps their points. */
  isUnderWay: boolean;
  /** From earlier pads, the latest first. */
  knownNames: string[];
  done: (terms: Terms) => void;
  cancel?: () => void;
}

export function Setup({ isNew, isUnderWay, knownNames, done, cancel, ...given }: SetupProps) {
  const from = isNew ? load("newPad", given.from, "tab") : given.from;
  const [names, rules] = [useSignal(from.names), useSignal(rulesOf(from))];
  const spared = useSignal(from.no_penalty ?? []);
  const left = useSignal(from.left ?? []);
  const staying = names.value.filter((_, n) => !left.value[n]).length;
  const offered = knownNames.filter((name) => !names.value.includes(name)).slice(0, MOST_OFFERED);
  const termsWith = (names: string[]) => ({
    names,
    rules: differences(rules.value),
    no_penalty: spared.value,
    left: left.value.includes(true) ? left.value : undefined,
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
  const setLeft = (player: number, hasLeft: boolean) => () => {
    left.value = from.names.map((_, n) => (n === player ? hasLeft : !!left.value[n]));
  };
  const add = (name: string) => {
    const blank = names.value.findIndex((each) => !each.trim());
    setNames(
      blank < 0
        ? [...names.value, name]
        : names.value.map((each, n) => (n === blank ? name : each)),
    );
  };
  const wayOut = (name: string, player: number) =>
    left.value[player] ? (
      <IconButton icon="undo" action="come-back" onClick={setLeft(player, false)}>
        {t().comesBack(name)}
      </IconButton>
    ) : staying <= FEWEST ? null : isUnderWay && player < from.names.length ? (
      <IconButton icon="door" action="leave-pad" onClick={setLeft(player, true)}>
        {t().leaves(name)}
      </IconButton>
    ) : (
      <IconButton icon="bin" action="remove-name" onClick={() => remove(player)}>
        {t().remove(name)}
      </IconButton>
    );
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
    hold(null);
    done(termsWith(toldApart(typed)));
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
              disabled={left.value[n]}
              onKeyDown={nextOnEnter}
              onInput={({ currentTarget }) =>
                setNames(names.value.map((each, at) => (at === n ? currentTarget.value : each)))
              }
            />
            {wayOut(name || t().player(n + 1), n)}
          </li>
        ))}
      </ol>
      {names.value.length < MOST && offered.length > 0 && (
        <div class={`row ${css.knownNames}`}>
          {offered.map((name) => (
            <Button
              key={name}
              kind="slim"
              icon="plus"
              action="known-name"
              onClick={() => add(name)}
            >
              <bdi>{name}</bdi>
            </Button>
          ))}
        </div>
      )}
      {names.value.length < MOST && (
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
