// The ways in for friends: a QR code, a code and a link.
import { useMemo } from "preact/hooks";
import { canShare } from "../../device/platform";
import { operatorKey } from "../../device/secrets";
import { addressOf } from "../../device/site";
import type { AtTable } from "../../session/at-table";
import type { Invitation as Ways } from "../../session/source";
import { Alert } from "../../ui/alert";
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
  const picture = useMemo(
    () => invitation?.access.qr(invitation.info.link),
    [invitation?.info.link],
  );
  if (!invitation || !picture) return null;
  const { info, access } = invitation;
  const share = () => navigator.share({ text: t().shareText, url: info.link }).catch(() => {});
  return (
    <section class={`panel ${css.invitation}`} aria-label={t().invite} data-link={info.link}>
      <QrCode picture={picture} label={t().qr}>
        <span>{television ? t().scan : t().invite}</span>
        {access.hostName ? (
          <span class="small">{access.own ? t().keepOpen : t().onPhone(access.hostName)}</span>
        ) : (
          <>
            <strong class="code" translate={false}>
              {info.code}
            </strong>
            <span class={css.address} translate={false}>
              {new URL(info.link).host}
            </span>
          </>
        )}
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
      <Alert>{access.own?.problem()}</Alert>
    </section>
  );
}

export function MoreWaysIn(ways: Ways) {
  const key = operatorKey();
  return (
    <div class={css.moreWays}>
      {key && <Hosting {...ways} operatorKey={key} />}
      {!key && ways.info.reach !== "internet" && <FarAway why={t().orWithKey} />}
      <a
        class="button quiet"
        href={addressOf(`/t/${ways.info.code}/tv`)}
        target="_blank"
        rel="noopener"
      >
        <Icon name="screen" />
        {t().television}
      </a>
    </div>
  );
}
