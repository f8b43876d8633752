import { hasPlayed } from "../../device/settings";
import type { Reviewable } from "../../rules/record/hand";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { HelpButtons } from "../../widgets/help-buttons";
import { KeepOffline } from "./keep-offline";
import { OpenRecord } from "./open-record";
import { Places } from "./places";
import { t } from "./words";

/** Whatever home does not show. */
export function HomeMenu({ watch }: { watch: (file: Reviewable) => void }) {
  return (
    <Dialog title={t().menu} isStack>
      <div class="menu">
        <HelpButtons kind="" />
        {!hasPlayed() && <Places />}
        <Button icon="sliders" opens="settings">
          {t().settings}
        </Button>
        <Button icon="save" opens="data">
          {t().places.data}
        </Button>
        <OpenRecord watch={watch} />
      </div>
      <KeepOffline offers />
    </Dialog>
  );
}
