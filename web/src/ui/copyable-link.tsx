import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { copyTextOf } from "../device/platform";
import { Button } from "./button";
import { t } from "./words";

/** `children` are more buttons for its row. */
export function CopyableLink({
  link,
  label = t().copyLink,
  children,
}: {
  link: string;
  label?: string;
  children?: ComponentChildren;
}) {
  const text = useRef<HTMLParagraphElement>(null);
  const copied = useSignal(false);
  const copy = async () => {
    copied.value = !!text.current && (await copyTextOf(text.current));
  };
  return (
    <>
      <p class="link" translate={false} ref={text}>
        {link}
      </p>
      <div class="row">
        <Button icon={copied.value ? "tick" : "link"} action="copy" onClick={copy}>
          {copied.value ? t().copied : label}
        </Button>
        {children}
      </div>
    </>
  );
}
