// Small pieces that several screens share.
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { settings } from "../device/settings";
import { language, t } from "../i18n";
import { drawFace } from "../table/art";
import { isForTable } from "../table/keys";
import { goTo, opener } from "./navigation";

const ICONS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  tick: "M5 13l5 5 9-11",
  play: "M7 4l13 8-13 8z",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM12 15v5M8 20h8M7 6H4c0 3 1 5 3 5M17 6h3c0 3-1 5-3 5",
  pause: "M9 5v14M15 5v14",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  cap: "M2 9l10-5 10 5-10 5zM6 12v5c4 3 8 3 12 0v-5",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  screen: "M3 5h18v12H3zM8 21h8",
  people:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2 20c0-7 14-7 14 0M16 4c4 1 4 6 0 7M19 15c2 1 3 3 3 5",
  door: "M10 4H4v16h6M9 12h12M17 8l4 4-4 4",
  save: "M12 3v12M7 10l5 5 5-5M4 20h16",
  bot: "M5 8h14v11H5zM12 8V4M9 13v1M15 13v1",
  link: "M10 14l4-4M8 11l-3 3a3.5 3.5 0 0 0 5 5l3-3M16 13l3-3a3.5 3.5 0 0 0-5-5l-3 3",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface ButtonProps {
  icon?: IconName;
  kind?: string;
  action?: string;
  disabled?: boolean;
  onClick: () => void;
  children: string;
}

export function Button({ icon, kind = "", action, children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={`button ${kind}`} data-action={action} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({
  icon,
  kind = "",
  action,
  children,
  ...rest
}: ButtonProps & { icon: IconName }) {
  return (
    <button
      type="button"
      class={`icon-button ${kind}`}
      data-action={action}
      aria-label={children}
      title={children}
      {...rest}
    >
      <Icon name={icon} />
    </button>
  );
}

export function Swatch({ back }: { back: number }) {
  return <span class={`swatch deck-${back}`} />;
}

export function CardFace({ card }: { card: string }) {
  return <div class="card up" ref={(element) => element?.replaceChildren(drawFace(card))} />;
}

interface DialogProps {
  title: string;
  close?: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, close = opener(null), children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    return () => shown?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onCancel={close}
      onPointerDown={(event) => event.target === dialog.current && close()}
    >
      <div class="dialog-body">
        <div class="dialog-top">
          <h2>{title}</h2>
          <IconButton icon="close" action="close" onClick={close}>
            {t().close}
          </IconButton>
        </div>
        {children}
      </div>
    </dialog>
  );
}

export function LanguageButton() {
  const other = language.value === "en" ? "it" : "en";
  const choose = () => {
    settings.language.value = other;
  };
  return (
    <button type="button" class="button quiet" data-action="language" lang={other} onClick={choose}>
      {other === "it" ? "Italiano" : "English"}
    </button>
  );
}

export function HelpButtons() {
  return (
    <>
      <Button kind="quiet" icon="cap" action="lesson" onClick={opener("lesson")}>
        {t().menu.lesson}
      </Button>
      <Button kind="quiet" icon="book" action="rules" onClick={opener("rules")}>
        {t().menu.rules}
      </Button>
    </>
  );
}

export function Link({
  to,
  kind,
  children,
}: {
  to: string;
  kind?: string;
  children: ComponentChildren;
}) {
  const follow = (event: Event) => {
    event.preventDefault();
    goTo(to);
  };
  return (
    <a class={kind} href={to} onClick={follow}>
      {children}
    </a>
  );
}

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
          Cheppalle
        </Link>
        {tools ?? <LanguageButton />}
      </header>
      <main>{children}</main>
    </div>
  );
}

export function useKey(key: string, act: (() => void) | null): void {
  const latest = useRef(act);
  latest.current = act;
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const isWanted = event.key.toLowerCase() === key && !event.repeat && settings.keys.value;
      if (isWanted && isForTable(event)) latest.current?.();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [key]);
}
