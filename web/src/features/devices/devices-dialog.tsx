// A member's devices: move to another, or sign some out.
import { useLayoutEffect, useState } from "preact/hooks";
import { withDeviceCode } from "../../device/secrets";
import type { AtTable } from "../../session/at-table";
import type { Invitation } from "../../session/source";
import { Button } from "../../ui/button";
import { CopyableLink } from "../../ui/copyable-link";
import { Dialog } from "../../ui/dialog";
import { useQuestion } from "../../ui/question";
import { QrCode } from "../../widgets/qr-code";
import { t } from "./words";

export function DevicesDialog({ session, view, invitation }: AtTable) {
  const [ask, question] = useQuestion();
  const signOut = (devices: "others" | "this", title: string, text: string) => () =>
    ask({ title, text, yes: t().signOut, act: () => session.send({ type: "sign_out", devices }) });
  const others = view.devices - 1;
  return (
    <Dialog title={t().devices} isStack>
      <h3>{t().move}</h3>
      {invitation && <DeviceLink session={session} {...invitation} />}
      <h3>{t().signOut}</h3>
      <p role="status">{others ? t().others(others) : t().onlyThis}</p>
      {others > view.removable_devices && <p class="small">{t().olderStay}</p>}
      {view.removable_devices > 0 && (
        <Button
          action="sign-out-others"
          onClick={signOut("others", t().signOutOthers, t().othersWhy)}
        >
          {t().signOutOthers}
        </Button>
      )}
      <Button action="sign-out" onClick={signOut("this", t().signOutThis, t().thisWhy)}>
        {t().signOutThis}
      </Button>
      {question}
    </Dialog>
  );
}

function DeviceLink({ session, access, info }: Pick<AtTable, "session"> & Invitation) {
  const [shown, setShown] = useState<{ link: string; qr: string | null } | null>(null);
  useLayoutEffect(() => {
    let timer = 0;
    const stop = session.observe(async (message) => {
      if (message.type !== "device_code") return;
      clearTimeout(timer);
      timer = setTimeout(() => setShown(null), 1000 * message.seconds);
      const link = withDeviceCode(info.link, message.code);
      setShown({ link, qr: await access.deviceQr(link, message.code).catch(() => null) });
    });
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [session]);
  if (!shown) {
    return (
      <Button
        kind="primary"
        icon="phone"
        action="link-device"
        onClick={() => session.send({ type: "link_device" })}
      >
        {t().show}
      </Button>
    );
  }
  return (
    <>
      <QrCode picture={shown.qr} label={t().qr}>
        {t().scan}
      </QrCode>
      <CopyableLink link={shown.link} />
    </>
  );
}
