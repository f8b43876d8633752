import { signal } from "@preact/signals";
import { t } from "../i18n";
import type { React } from "../net/protocol";
import type { Session } from "../net/session";
import { opener } from "./navigation";

const EMOJI: React["emoji"][] = ["👏", "😂", "😱", "😤", "🔥", "🍋"];
const SHOWN_MS = 2500;

/** Each seat's latest reaction, while it lasts. */
const showing = signal<Record<number, string | undefined>>({});
const timers = new Map<number, number>();

export function react(seat: number, emoji?: string): void {
  showing.value = { ...showing.value, [seat]: emoji };
  clearTimeout(timers.get(seat));
  if (emoji) timers.set(seat, setTimeout(react, SHOWN_MS, seat));
}

export function Reaction({ seat, style }: { seat: number; style?: string }) {
  const emoji = showing.value[seat];
  return emoji ? (
    <span key={emoji} class="reaction" style={style}>
      {emoji}
    </span>
  ) : null;
}

export function ReactionBar({ session }: { session: Session }) {
  const send = (emoji: React["emoji"]) => {
    session.send({ type: "react", emoji });
    opener(null)();
  };
  return (
    <fieldset class="reaction-bar" aria-label={t().menu.react}>
      {EMOJI.map((emoji) => (
        <button key={emoji} type="button" class="icon-button" onClick={() => send(emoji)}>
          {emoji}
        </button>
      ))}
    </fieldset>
  );
}
