// The second tap of a double tap lands on whatever the first has put there: "Not yet" after
// "Ready", or the next bot's ×. So it is dropped, unless the control is one that counts taps.
const WITHIN_MS = 400;
// A finger wanders between its two taps. A mouse that has moved has been aimed anew.
const FINGER_PX = 14;
const MOUSE_PX = 4;

export function ignoreDoubleTaps(): void {
  let last: { x: number; y: number; at: number } | null = null;
  let isEcho = false;
  const onDown = (event: PointerEvent) => {
    isEcho =
      !!last &&
      event.timeStamp - last.at < WITHIN_MS &&
      Math.hypot(event.clientX - last.x, event.clientY - last.y) <
        (event.pointerType === "mouse" ? MOUSE_PX : FINGER_PX);
    if (isEcho) event.stopPropagation();
  };
  const onClick = (event: MouseEvent) => {
    // A click with no count comes from a key or a screen reader.
    if (!event.detail) return;
    if (isEcho) {
      event.stopPropagation();
      event.preventDefault();
      return;
    }
    const target = event.target as Element;
    const isOnce =
      target.closest("button, a, summary, label.switch") && !target.closest(".stepper");
    last = isOnce ? { x: event.clientX, y: event.clientY, at: event.timeStamp } : null;
  };
  // Within a dialog, scrolling brings another control under the same spot on purpose.
  const onScroll = ({ target }: Event) => {
    if (target !== document) last = null;
  };
  addEventListener("pointerdown", onDown, true);
  addEventListener("click", onClick, true);
  addEventListener("scroll", onScroll, true);
}
