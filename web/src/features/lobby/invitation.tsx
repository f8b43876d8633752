// The ways in for friends: a QR code, a code and a link.
import { canShare } from "../../device/platform";
import { t } from "../../i18n";
import type { AtTable } from "../../session/at-table";
import type { Invitation as Ways } from "../../session/source";
import { IconButton } from "../../ui/button";
import { CopyableLink } from "../../ui/copyable-link";
import { Icon } from "../../ui/icon";
import { JoiningCode } from "../../ui/joining-code";
import { Hosting } from "./hosting";

export function Invitation({ invitation, television }: AtTable) {
  if (!invitation) return null;
  const { info, access } = invitation;
  const words = t().lobby;
  const share = () => navigator.share({ text: words.shareText, url: info.link }).catch(() => {});
  return (
    <section class="panel invitation" aria-label={words.invite}>
      <JoiningCode
        info={info}
        qr={access.qr}
        caption={television ? t().watch.scan : words.invite}
      />
      {!television && (
        <CopyableLink link={info.link}>
          {canShare() && (
            <IconButton icon="load" action="share-link" onClick={share}>
              {words.share}
            </IconButton>
          )}
        </CopyableLink>
      )}
      {info.reach !== "internet" && <p class="small reach">{words.reach[info.reach]}</p>}
    </section>
  );
}

export function MoreWaysIn(ways: Ways) {
  return (
    <div class="more-ways">
      <Hosting {...ways} />
      <a class="button quiet" href={`/t/${ways.info.code}/tv`} target="_blank" rel="noopener">
        <Icon name="screen" />
        {t().lobby.television}
      </a>
    </div>
  );
}
