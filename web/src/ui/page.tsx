import "./action-bar.css";
import "./page.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { LanguageButton } from "./language";
import { Link } from "./link";
import { Notice } from "./notices";

/** A screen on paper, under a row of tiles. */
export function Page({
  kind,
  tools,
  children,
}: {
  kind: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}) {
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, []);
  return (
    <div class={`page ${kind}`}>
      <header class="page-top">
        <Link to="/" kind="brand">
          <bdi>Cheppalle</bdi>
        </Link>
        {tools ?? <LanguageButton />}
      </header>
      <main>{children}</main>
      <Notice kind="floating" />
    </div>
  );
}
