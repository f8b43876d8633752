import { useEffect } from "preact/hooks";
import { cue } from "../../device/sound";
import { plain } from "../../i18n";
import { deckStyle } from "../decks";
import { Emblem } from "../emblem";
import { swatch } from "../swatch.module.css";
import * as css from "./podium.module.css";
import type { Side } from "./side";
import { placeOf } from "./side";
import { t } from "./words";

const CONFETTI = 28;

export function Podium({ sides, celebrates }: { sides: Side[]; celebrates: boolean }) {
  useEffect(() => {
    if (celebrates) cue("win");
  }, []);
  // Several who share a lower place would not fit.
  const hasStep = (place: number) =>
    place === 1 ||
    (place <= 3 && sides.filter((each) => placeOf(each, sides) <= place).length <= 4);
  const best = [...sides]
    .sort((a, b) => placeOf(a, sides) - placeOf(b, sides))
    .filter((each) => hasStep(placeOf(each, sides)));
  return (
    <>
      <ol
        class={celebrates ? `${css.podium} ${css.rising}` : css.podium}
        aria-label={t().podium}
        data-finale
      >
        {best.map((side, n) => (
          <li key={n} style={`order:${n === 1 ? -1 : n}`} data-place={placeOf(side, sides)}>
            <span class={css.faces}>
              {side.faces.map(({ emblem, back }, place) => (
                <Emblem key={place} name={emblem} back={back} />
              ))}
            </span>
            <bdi>{side.name}</bdi>
            <span class={css.step}>
              <b>{placeOf(side, sides)}</b>
              {side.wins === undefined
                ? t().podiumPoints(plain(side.total))
                : t().winsSoFar(side.wins)}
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
    <div class={css.confetti} data-finale>
      {Array.from({ length: CONFETTI }, (_, n) => (
        <i
          key={n}
          class={n % 3 ? swatch : css.lemon}
          style={`${deckStyle(back)}left:${(n * 37) % 100}%;animation-delay:${((n * 53) % 23) * 70}ms;--spin:${((n * 7) % 9) * 90 - 360}deg`}
        />
      ))}
    </div>
  );
}
