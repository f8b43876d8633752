import { deckStyle } from "./decks";
import * as css from "./swatch.module.css";

/** With no `back`, only its outline. */
export function Swatch({ back }: { back?: number }) {
  if (back === undefined) return <span class={`${css.swatch} ${css.empty}`} />;
  return <span class={css.swatch} data-back={back} style={deckStyle(back)} />;
}
