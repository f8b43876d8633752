import type { ComponentChildren } from "preact";
import type { OverlayName } from "./routing";
import { useRouting } from "./routing";
import "./button.css";
import type { IconName } from "./icon";
import { Icon } from "./icon";

type ButtonProps = {
  icon?: IconName;
  kind?: string;
  /** Its `data-action`, by which tests find it. By default, what it opens. */
  action?: string;
  disabled?: boolean;
  children: ComponentChildren;
} & ({ onClick: () => void; opens?: never } | { opens: OverlayName; onClick?: never });

function useAttributes({ opens, action = opens, disabled, onClick }: ButtonProps) {
  const routing = useRouting();
  return { "data-action": action, disabled, onClick: opens ? () => routing.open(opens) : onClick };
}

export function Button(props: ButtonProps) {
  const { icon, kind = "", children } = props;
  return (
    <button type="button" class={`button ${kind}`} {...useAttributes(props)}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton(props: ButtonProps & { icon: IconName; children: string }) {
  const label = { "aria-label": props.children, title: props.children };
  return (
    <button type="button" class="icon-button" {...label} {...useAttributes(props)}>
      <Icon name={props.icon} />
    </button>
  );
}
