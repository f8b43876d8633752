import { useState } from "preact/hooks";
import type { React } from "../protocol/messages";
import type { Reactions } from "../session/reactions";
import { Icon } from "../ui/icon";
import * as css from "./reactions.module.css";
import { t } from "./words";

const EMOJI: React["emoji"][] = ["👏", "😂", "😱", "😤", "🔥", "🍋"];

interface ReactionProps {
  of: Reactions;
  seat: number;
  kind?: string;
  style?: string;
}

export function Reaction({ of, seat, kind = "", style }: ReactionProps) {
  const emoji = of.showing.value[seat];
  return emoji ? (
    <span key={emoji} class={`${css.reaction} ${kind}`} data-reaction style={style}>
      {emoji}
    </span>
  ) : null;
}

export function ReactionBar({ send }: { send: (request: React) => void }) {
  return (
    <fieldset class={css.reactionBar} aria-label={t().react}>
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

/** One button, which opens the bar. */
export function ReactionButton({ send }: { send: (request: React) => void }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="button"
        data-action="react"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <Icon name="smile" />
        {t().react}
      </button>
      {isOpen && <ReactionBar send={send} />}
    </>
  );
}
