// The ways in for friends: a QR code, a code and a link.
import { canShare } from "../../device/platform";
import { t } from "../../i18n";
import type { AtTable } from "../../session/at-table";
import { Button } from "../../ui/button";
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
    <section class="panel invitation">
      <h2>{television ? t().watch.scan : words.invite}</h2>
      <JoiningCode info={info} qr={access.qr} caption={words.scan} />
      {!television && (
        <CopyableLink link={info.link}>
          {canShare() && <Button onClick={share}>{words.share}</Button>}
          <a class="button quiet" href={`/t/${info.code}/tv`} target="_blank" rel="noopener">
            <Icon name="screen" />
            {words.television}
          </a>
        </CopyableLink>
      )}
      {television && <p class="link">{info.link}</p>}
      {info.reach !== "internet" && <p class="small reach">{words.reach[info.reach]}</p>}
      {!television && <Hosting {...invitation} />}
    </section>
  );
}
