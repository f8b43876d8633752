import { deckStyle } from "./decks";

export function Swatch({ back }: { back: number }) {
  return <span class="swatch" data-back={back} style={deckStyle(back)} />;
}
