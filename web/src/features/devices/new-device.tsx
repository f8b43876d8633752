import type { AtTable } from "../../session/at-table";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { t } from "./words";

/** Someone else has let a device in as this member. */
export function NewDevice({ session, view }: AtTable) {
  const keep = () => session.send({ type: "keep_devices" });
  return (
    <Dialog kind="question" title={t().wasItYou} close={keep}>
      <p>{view.device_added_by ? t().addedBy(view.device_added_by) : t().addedByKey}</p>
      <div class="answers">
        {view.removable_devices > 0 && (
          <Button action="sign-out-others" onClick={() => session.send({ type: "sign_out" })}>
            {t().notMe}
          </Button>
        )}
        <Button kind="solid" action="keep-devices" onClick={keep}>
          {t().itWasMe}
        </Button>
      </div>
    </Dialog>
  );
}
