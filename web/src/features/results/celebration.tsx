import { useEffect } from "preact/hooks";
import { cue } from "../../device/sound";
import { t } from "../../i18n";
import { deckStyle } from "../../ui/decks";

const CELEBRATION_MS = 3200;
const CONFETTI = 28;

export function Celebration({
  title,
  back,
  done,
}: {
  title: string;
  back: number;
  done: () => void;
}) {
  useEffect(() => {
    cue("win");
    const timer = setTimeout(done, CELEBRATION_MS);
    addEventListener("keydown", done);
    return () => {
      clearTimeout(timer);
      removeEventListener("keydown", done);
    };
  }, []);
  return (
    <button type="button" class="celebration" data-action="skip" onClick={done}>
      {Array.from({ length: CONFETTI }, (_, n) => (
        <i
          key={n}
          class={n % 3 ? "swatch" : "lemon"}
          style={`${deckStyle(back)}left:${(n * 37) % 100}%;animation-delay:${((n * 53) % 23) * 70 - 500}ms;--spin:${((n * 7) % 9) * 90 - 360}deg`}
        />
      ))}
      <strong>{title}</strong>
      <span>{t().scores.skip}</span>
    </button>
  );
}
