// Small pieces that several screens share.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { settings } from "../device/settings";
import { language, t } from "../i18n";
import { drawFace } from "../table/face";
import type { Size } from "../table/rect";
import { Icon, type IconName } from "./icons";
import { goTo, opener } from "./navigation";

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

/** `size` is in ems, each the height of the rank. */
export function CardFace({ card, size }: { card: string; size: Size }) {
  const draw = (element: HTMLElement | null) => {
    if (!element) return;
    const [w, h] = [size.w * 100, size.h * 100];
    const face = drawFace(card, { w, h }, 100, { cut: "whole" });
    face.setAttribute("viewBox", `0 0 ${w} ${h}`);
    element.replaceChildren(face);
  };
  return <div class="card up" style={`width:${size.w}em;height:${size.h}em`} ref={draw} />;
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
