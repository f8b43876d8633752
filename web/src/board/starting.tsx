import type { ComponentChildren } from "preact";
import * as css from "./board-view.module.css";
import { Overlay } from "./overlays";
import { t } from "./words";

/** The cloth, until a screen can be shown. */
export function Starting({ children }: { children?: ComponentChildren }) {
  return (
    <main class={css.table}>
      <h1 class="unseen">{t().loading}</h1>
      <Overlay>{children}</Overlay>
    </main>
  );
}
