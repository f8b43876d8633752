import { useState } from "preact/hooks";
import * as css from "./scorepad.module.css";
import { t } from "./words";

const [KEYS, HIGHEST] = [23, 160];

/** One tap is one whole number. Each page has a key for the pages before and after. */
export function Keypad({ usual, choose }: { usual: number; choose: (value: number) => void }) {
  const [first, setFirst] = useState(0);
  const length = first ? KEYS : Math.min(KEYS, usual) + 1;
  const turnTo = (value: number) => () => setFirst(value);
  const numbers = Array.from({ length }, (_, n) => first + n);
  return (
    <div class={css.keypad}>
      {first > 0 && (
        <button type="button" class={css.turn} aria-label={t().lower} onClick={turnTo(0)}>
          0…
        </button>
      )}
      {numbers.map((value) => (
        <button key={value} type="button" data-key={value} onClick={() => choose(value)}>
          {value}
        </button>
      ))}
      {first + length < HIGHEST && (
        <button
          type="button"
          class={css.turn}
          data-action="higher"
          onClick={turnTo(first + length)}
        >
          {`${first + length}+`}
        </button>
      )}
    </div>
  );
}
