import type { IconName } from "../ui/icon";
import { Icon } from "../ui/icon";
import type { Plan } from "./layout/plan";
import { cssOf } from "./layout/rect";
import * as css from "./overlays.module.css";

interface CornerButtonProps {
  plan: Plan;
  icon: IconName;
  action: string;
  onClick: () => void;
  children: string;
}

/** The way out of a board: its menu, or the button that closes it. */
export function CornerButton({ plan, icon, action, onClick, children }: CornerButtonProps) {
  return (
    <button
      type="button"
      class={css.tableButton}
      data-action={action}
      style={cssOf(plan.menu)}
      aria-label={children}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
