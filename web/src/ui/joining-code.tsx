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
      {/* The link is in the address only so that a new link fetches a new picture. */}
      <img
        src={`${qr}?${encodeURIComponent(info.link)}`}
        alt={t().lobby.qr}
        width={132}
        height={132}
      />
      <p>
        <span>{caption}</span>
        <strong class="code" translate={false}>
          {info.code}
        </strong>
        <span class="address" translate={false}>
          {new URL(info.link).host}
        </span>
      </p>
    </div>
  );
}
