import { t } from "../i18n";
import type { TableInfo } from "../protocol/messages";

export function JoiningCode({
  info,
  qr,
  caption,
}: {
  info: TableInfo;
  qr: string;
  caption: string;
}) {
  return (
    <div class="joining-code">
      <img src={qr} alt={t().lobby.qr} width={132} height={132} />
      <p>
        <span>{caption}</span>
        <strong class="code">{info.code}</strong>
        <span class="address">{new URL(info.link).host}</span>
      </p>
    </div>
  );
}
