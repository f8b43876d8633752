import { canShare } from "../device/platform";
import { t } from "../i18n";
import { Button } from "./button";
import { CopyableLink } from "./copyable-link";

/** A text or a link to send to a friend. */
export function Sendable({ text, label }: { text: string; label?: string }) {
  return (
    <CopyableLink link={text} label={label}>
      {canShare() && (
        <Button
          kind="primary"
          icon="load"
          onClick={() => navigator.share({ text }).catch(() => {})}
        >
          {t().lobby.share}
        </Button>
      )}
    </CopyableLink>
  );
}
