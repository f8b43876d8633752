import { canShare } from "../device/platform";
import { Button } from "./button";
import { CopyableLink } from "./copyable-link";
import { t } from "./words";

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
          {t().share}
        </Button>
      )}
    </CopyableLink>
  );
}
