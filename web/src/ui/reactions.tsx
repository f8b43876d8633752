import { signal } from "@preact/signals";
import { t } from "../i18n";
import type { React } from "../protocol/messages";

const EMOJI: React["emoji"][] = ["👏", "😂", "😱", "😤", "🔥", "🍋"];
const SHOWN_MS = 2500;

/** Each seat's latest reaction, while it lasts. */
export class Reactions {
  readonly showing = signal<Record<number, string | undefined>>({});
  private readonly timers = new Map<number, number>();

  show(seat: number, emoji?: string): void {
    this.showing.value = { ...this.showing.value, [seat]: emoji };
    clearTimeout(this.timers.get(seat));
    if (emoji)
      this.timers.set(
        seat,
        setTimeout(() => this.show(seat), SHOWN_MS),
      );
  }
}

export function Reaction({ of, seat, style }: { of: Reactions; seat: number; style?: string }) {
  const emoji = of.showing.value[seat];
  return emoji ? (
    <span key={emoji} class="reaction" style={style}>
      {emoji}
    </span>
  ) : null;
}

export function ReactionBar({ send }: { send: (request: React) => void }) {
  return (
    <fieldset class="reaction-bar" aria-label={t().menu.react}>
      {EMOJI.map((emoji) => (
        <button
          key={emoji}
          type="button"
          class="icon-button"
          // With the focus, the next Space would send it again.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => send({ type: "react", emoji })}
        >
          {emoji}
        </button>
      ))}
    </fieldset>
  );
}
