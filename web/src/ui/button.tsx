import type { IconName } from "./icon";
import { Icon } from "./icon";

interface ButtonProps {
  icon?: IconName;
  kind?: string;
  action?: string;
  disabled?: boolean;
  onClick: () => void;
  children: string;
}

export function Button({ icon, kind = "", action, children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={`button ${kind}`} data-action={action} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({
  icon,
  kind = "",
  action,
  children,
  ...rest
}: ButtonProps & { icon: IconName }) {
  return (
    <button
      type="button"
      class={`icon-button ${kind}`}
      data-action={action}
      aria-label={children}
      title={children}
      {...rest}
    >
      <Icon name={icon} />
    </button>
  );
}
