import { useSignal } from "@preact/signals";
import { more } from "../../i18n";

const [KEYS, HIGHEST] = [23, 160];

/** One tap is one whole number. Each page has a key for the pages before and after. */
export function Keypad({ usual, choose }: { usual: number; choose: (value: number) => void }) {
  const first = useSignal(0);
  const length = first.value ? KEYS : Math.min(KEYS, usual) + 1;
  const turnTo = (value: number) => () => {
    first.value = value;
  };
  const numbers = Array.from({ length }, (_, n) => first.value + n);
  return (
    <div class="keypad">
      {first.value > 0 && (
        <button type="button" class="turn" aria-label={more().pad.lower} onClick={turnTo(0)}>
          0…
        </button>
      )}
      {numbers.map((value) => (
        <button key={value} type="button" data-key={value} onClick={() => choose(value)}>
          {value}
        </button>
      ))}
      {first.value + length < HIGHEST && (
        <button
          type="button"
          class="turn"
          data-action="higher"
          onClick={turnTo(first.value + length)}
        >
          {`${first.value + length}+`}
        </button>
      )}
    </div>
  );
}
