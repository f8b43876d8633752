import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../i18n";
import { IconButton } from "./button";
import { LanguageButton } from "./language";
import { Link } from "./link";
import { Notice } from "./notices";
import { useRouting } from "./routing";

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

/** The tools of a page at a table. */
export function PageTools() {
  const routing = useRouting();
  return (
    <div class="row">
      <LanguageButton />
      <IconButton icon="menu" action="menu" onClick={() => routing.open("menu")}>
        {t().table.menu}
      </IconButton>
    </div>
  );
}
