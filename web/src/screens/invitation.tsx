// The ways in for friends: a QR code, a code and a link.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { canShare, copyTextOf } from "../device/platform";
import { t } from "../i18n";
import { tablePath } from "../net/api";
import type { TableInfo } from "../net/protocol";
import { Icon } from "./icons";
import { Button } from "./parts";

export function JoiningCode({ info, caption }: { info: TableInfo; caption: string }) {
  return (
    <div class="joining-code">
      <img src={`${tablePath(info.code)}/qr.svg`} alt={t().lobby.qr} width={132} height={132} />
      <p>
        <span>{caption}</span>
        <strong class="code">{info.code}</strong>
        <span class="address">{new URL(info.link).host}</span>
      </p>
    </div>
  );
}

/** `children` are more buttons for its row. */
export function CopyableLink({ link, children }: { link: string; children?: ComponentChildren }) {
  const text = useRef<HTMLParagraphElement>(null);
  const copied = useSignal(false);
  const copy = async () => {
    copied.value = !!text.current && (await copyTextOf(text.current));
  };
  return (
    <>
      <p class="link" ref={text}>
        {link}
      </p>
      <div class="row">
        <Button icon={copied.value ? "tick" : "link"} action="copy" onClick={copy}>
          {copied.value ? t().lobby.copied : t().lobby.copy}
        </Button>
        {children}
      </div>
    </>
  );
}

export function Invitation({ info, television }: { info: TableInfo; television: boolean }) {
  const words = t().lobby;
  const share = () => navigator.share({ text: words.shareText, url: info.link }).catch(() => {});
  const port = new URL(info.link).port || "80";
  return (
    <section class="panel invitation">
      <h2>{television ? t().watch.scan : words.invite}</h2>
      <JoiningCode info={info} caption={words.scan} />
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
      {info.reach !== "internet" && !television && (
        <details class="small">
          <summary>{words.farTitle}</summary>
          <p>{words.far}</p>
          <code>cloudflared tunnel --url http://localhost:{port}</code>
        </details>
      )}
    </section>
  );
}
