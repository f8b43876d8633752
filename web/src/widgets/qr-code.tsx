import type { ComponentChildren } from "preact";
import * as css from "./qr-code.module.css";

interface QrCodeProps {
  picture: string | null;
  label: string;
  /** Stands beside it. */
  children: ComponentChildren;
}

export function QrCode({ picture, label, children }: QrCodeProps) {
  return (
    <div class={css.qrCode}>
      {picture && <img src={picture} alt={label} width={132} height={132} />}
      <p>{children}</p>
    </div>
  );
}
