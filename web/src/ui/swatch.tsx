export function Swatch({ back }: { back: number }) {
  return <span class={`swatch deck-${back}`} />;
}
