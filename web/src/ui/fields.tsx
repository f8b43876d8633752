import "./fields.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "./button";
import { t } from "./words";

export function Choice({
  name,
  isOn,
  choose,
  children,
}: {
  name: string;
  isOn: boolean;
  choose: () => void;
  children: ComponentChildren;
}) {
  return (
    <button
      type="button"
      class={isOn ? "button solid" : "button"}
      data-action={name}
      aria-pressed={isOn}
      onClick={choose}
    >
      {children}
    </button>
  );
}

interface NumberProps {
  name: string;
  label: string;
  range: readonly [number, number];
  step?: number;
  value: number;
  change: (value: number) => void;
}

export function NumberField({
  name,
  label,
  range: [low, high],
  step = 1,
  value,
  change,
}: NumberProps) {
  const set = (to: number) => change(Math.max(low, Math.min(high, Math.round(to))));
  // Or whatever draws the page again would undo it.
  const [typing, setTyping] = useState<string | null>(null);
  const typed = (field: HTMLInputElement) => {
    const to = field.valueAsNumber;
    setTyping(null);
    field.value = `${value}`;
    if (!Number.isNaN(to)) set(to);
  };
  return (
    <div class="switch">
      {label}
      <span class="stepper">
        <IconButton icon="minus" disabled={value <= low} onClick={() => set(value - step)}>
          {t().less(label)}
        </IconButton>
        <input
          type="number"
          name={name}
          aria-label={label}
          min={low}
          max={high}
          value={typing ?? value}
          onInput={(event) => setTyping(event.currentTarget.value)}
          onChange={(event) => typed(event.currentTarget)}
        />
        <IconButton icon="plus" disabled={value >= high} onClick={() => set(value + step)}>
          {t().more(label)}
        </IconButton>
      </span>
    </div>
  );
}

interface SwitchProps {
  name: string;
  label: string;
  on: boolean;
  change: (on: boolean) => void;
}

export function Switch({ name, label, on, change }: SwitchProps) {
  return (
    <label class="switch">
      {label}
      <input
        type="checkbox"
        name={name}
        checked={on}
        onChange={(event) => change(event.currentTarget.checked)}
      />
    </label>
  );
}
