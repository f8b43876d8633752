import type { ComponentChildren } from "preact";
import * as css from "./footer.module.css";

/** A bar of controls under the board. */
export function Footer({ kind = "", children }: { kind?: string; children: ComponentChildren }) {
  return <div class={`${css.footer} ${kind}`}>{children}</div>;
}
