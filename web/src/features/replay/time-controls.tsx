import { clock } from "../../i18n";
import type { ReplayPlayer } from "./player";
import { SPEEDS } from "./player";
import { t } from "./words";

export function Scrubber({ player }: { player: ReplayPlayer }) {
  const seek = (ms: number) => {
    player.ms.value = Math.max(0, Math.min(ms, player.endMs.value));
  };
  const step = (event: KeyboardEvent) => {
    const way = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
    if (!way) return;
    event.preventDefault();
    seek(player.ms.value + 500 * way);
  };
  const ms = Math.round(player.ms.value);
  return (
    <>
      <input
        type="range"
        aria-label={t().time}
        aria-valuetext={clock(ms)}
        min={0}
        max={player.endMs.value}
        value={ms}
        onInput={(event) => seek(Number(event.currentTarget.value))}
        onKeyDown={step}
      />
      <span>{clock(ms)}</span>
    </>
  );
}

export function Speed({ player: { speed } }: { player: ReplayPlayer }) {
  const next = () => {
    speed.value = SPEEDS[(SPEEDS.indexOf(speed.value) + 1) % SPEEDS.length] ?? 1;
  };
  const label = `${speed.value === 0.5 ? "½" : speed.value}×`;
  return (
    <button
      type="button"
      class="icon-button"
      data-action="speed"
      aria-label={`${t().speed} ${label}`}
      onClick={next}
    >
      {label}
    </button>
  );
}
