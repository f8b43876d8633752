import { more } from "../../i18n";
import type { AtTable } from "../../session/at-table";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";

/** Someone else has let a device in as this member. */
export function NewDevice({ session, view }: AtTable) {
  const words = more().devices;
  const keep = () => session.send({ type: "keep_devices" });
  return (
    <Dialog kind="question" title={words.wasItYou} close={keep}>
      <p>{view.device_added_by ? words.addedBy(view.device_added_by) : words.addedByKey}</p>
      <div class="answers">
        {view.removable_devices > 0 && (
          <Button action="sign-out-others" onClick={() => session.send({ type: "sign_out" })}>
            {words.notMe}
          </Button>
        )}
        <Button kind="solid" action="keep-devices" onClick={keep}>
          {words.itWasMe}
        </Button>
      </div>
    </Dialog>
  );
}
