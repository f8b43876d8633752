// The ways in for friends: a QR code, a code and a link.
import { canShare } from "../../device/platform";
import { operatorKey } from "../../device/secrets";
import type { AtTable } from "../../session/at-table";
import type { Invitation as Ways } from "../../session/source";
import { IconButton } from "../../ui/button";
import { CopyableLink } from "../../ui/copyable-link";
import { Icon } from "../../ui/icon";
import { lazy, Optional } from "../../ui/lazy";
import { QrCode } from "../../widgets/qr-code";
import { ReachNote } from "../../widgets/reach-note";
import { FarAway } from "./far-away";
import * as css from "./invitation.module.css";
import { t } from "./words";

const Hosting = lazy(() => import("./hosting/hosting"), "Hosting", Optional);

export function Invitation({ invitation, television }: AtTable) {
  if (!invitation) return null;
  const { info, access } = invitation;
  const share = () => navigator.share({ text: t().shareText, url: info.link }).catch(() => {});
  return (
    <section class={`panel ${css.invitation}`} aria-label={t().invite}>
      {/* The link is in the address only so that a new link fetches a new picture. */}
      <QrCode picture={`${access.qr}?${encodeURIComponent(info.link)}`} label={t().qr}>
        <span>{television ? t().scan : t().invite}</span>
        <strong class="code" translate={false}>
          {info.code}
        </strong>
        <span class={css.address} translate={false}>
          {new URL(info.link).host}
        </span>
      </QrCode>
      {!television && (
        <CopyableLink link={info.link}>
          {canShare() && (
            <IconButton icon="load" action="share-link" onClick={share}>
              {t().share}
            </IconButton>
          )}
        </CopyableLink>
      )}
      <ReachNote reach={info.reach} />
    </section>
  );
}

export function MoreWaysIn(ways: Ways) {
  const key = operatorKey();
  return (
    <div class={css.moreWays}>
      {key && <Hosting {...ways} operatorKey={key} />}
      {!key && ways.info.reach !== "internet" && <FarAway why={t().orWithKey} />}
      <a class="button quiet" href={`/t/${ways.info.code}/tv`} target="_blank" rel="noopener">
        <Icon name="screen" />
        {t().television}
      </a>
    </div>
  );
}
