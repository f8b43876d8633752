import "./dialog.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./button";
import { Notice, notices } from "./notices";
import { useBackStep, useRouting } from "./routing";
import { t } from "./words";

interface DialogProps {
  title: string;
  kind?: string;
  closeAction?: string;
  close?: () => void;
  /** Its parts lie one under another, with gaps. */
  isStack?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, kind, closeAction = "close", children, ...given }: DialogProps) {
  const routing = useRouting();
  const close = given.close ?? routing.close;
  useBackStep(close);
  const { dialogs } = notices;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    dialogs.value++;
    return () => {
      shown?.close();
      dialogs.value--;
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class={kind}
      aria-label={title}
      onCancel={close}
      onPointerDown={(event) => event.target === dialog.current && close()}
    >
      <div class="dialog-body">
        <div class="dialog-top">
          <h2>{title}</h2>
          <IconButton icon="close" action={closeAction} onClick={close}>
            {t().close}
          </IconButton>
        </div>
        {given.isStack ? <div class="stack">{children}</div> : children}
        <Notice kind="floating" isInDialog />
      </div>
    </dialog>
  );
}
