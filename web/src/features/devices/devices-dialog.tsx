// A member's devices: move to another, or sign some out.
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { more, t } from "../../i18n";
import type { AtTable } from "../../session/at-table";
import type { Invitation } from "../../session/source";
import { Button } from "../../ui/button";
import { CopyableLink } from "../../ui/copyable-link";
import { Dialog } from "../../ui/dialog";
import { useQuestion } from "../../ui/question";

export function DevicesDialog({ session, view, invitation }: AtTable) {
  const [ask, question] = useQuestion();
  const words = more().devices;
  const signOut = (devices: "others" | "this") => () => session.send({ type: "sign_out", devices });
  const others = view.devices - 1;
  return (
    <Dialog title={t().titles.devices}>
      <div class="stack">
        <h3>{words.move}</h3>
        {invitation && <DeviceLink session={session} {...invitation} />}
        <h3>{words.signOut}</h3>
        <p role="status">{others ? words.others(others) : words.onlyThis}</p>
        {others > view.removable_devices && <p class="small">{words.olderStay}</p>}
        {view.removable_devices > 0 && (
          <Button
            action="sign-out-others"
            onClick={() =>
              ask({
                title: words.signOutOthers,
                text: words.othersWhy,
                yes: words.signOut,
                act: signOut("others"),
              })
            }
          >
            {words.signOutOthers}
          </Button>
        )}
        <Button
          action="sign-out"
          onClick={() =>
            ask({
              title: words.signOutThis,
              text: words.thisWhy,
              yes: words.signOut,
              act: signOut("this"),
            })
          }
        >
          {words.signOutThis}
        </Button>
      </div>
      {question}
    </Dialog>
  );
}

function DeviceLink({ session, access, info }: Pick<AtTable, "session"> & Invitation) {
  const shown = useSignal<{ link: string; qr: string | null } | null>(null);
  const words = more().devices;
  useLayoutEffect(() => {
    let timer = 0;
    const stop = session.observe(async (message) => {
      if (message.type !== "device_code") return;
      clearTimeout(timer);
      timer = setTimeout(() => {
        shown.value = null;
      }, 1000 * message.seconds);
      const qr = await access.deviceQr(message.code).catch(() => null);
      shown.value = { link: `${info.link}#device=${message.code}`, qr };
    });
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [session]);
  if (!shown.value) {
    return (
      <Button
        kind="primary"
        icon="phone"
        action="link-device"
        onClick={() => session.send({ type: "link_device" })}
      >
        {words.show}
      </Button>
    );
  }
  return (
    <>
      <div class="joining-code">
        {shown.value.qr && <img src={shown.value.qr} alt={words.qr} width={132} height={132} />}
        <p>{words.scan}</p>
      </div>
      <CopyableLink link={shown.value.link} />
    </>
  );
}
