import { useEffect } from "preact/hooks";
import { cue } from "../../device/sound";
import { more, plain } from "../../i18n";
import { deckStyle } from "../decks";
import { Emblem } from "../emblem";
import type { Side } from "./side";
import { placeOf } from "./side";

const CONFETTI = 28;

export function Podium({ sides, celebrates }: { sides: Side[]; celebrates: boolean }) {
  useEffect(() => {
    if (celebrates) cue("win");
  }, []);
  const best = [...sides]
    .sort((a, b) => b.total - a.total)
    .filter((each) => placeOf(each, sides) <= 3);
  return (
    <>
      <ol class={celebrates ? "podium rising" : "podium"} aria-label={more().awards.podium}>
        {best.map((side, n) => (
          <li key={n} style={`order:${n === 1 ? -1 : n}`} data-place={placeOf(side, sides)}>
            <span class="faces">
              {side.faces.map(({ emblem, back }, place) => (
                <Emblem key={place} name={emblem} back={back} />
              ))}
            </span>
            <bdi>{side.name}</bdi>
            <span class="step">
              <b>{placeOf(side, sides)}</b>
              {more().awards.points(plain(side.total))}
            </span>
          </li>
        ))}
      </ol>
      {celebrates && <Confetti back={best[0]?.faces[0]?.back ?? 0} />}
    </>
  );
}

function Confetti({ back }: { back: number }) {
  return (
    <div class="confetti">
      {Array.from({ length: CONFETTI }, (_, n) => (
        <i
          key={n}
          class={n % 3 ? "swatch" : "lemon"}
          style={`${deckStyle(back)}left:${(n * 37) % 100}%;animation-delay:${((n * 53) % 23) * 70}ms;--spin:${((n * 7) % 9) * 90 - 360}deg`}
        />
      ))}
    </div>
  );
}
