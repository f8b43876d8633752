import type { ComponentChildren } from "preact";

/** What went wrong. It can wait empty, so that a screen reader hears its text arrive. */
export function Alert({ children }: { children: ComponentChildren }) {
  return (
    <p class="problem" role="alert">
      {children}
    </p>
  );
}
