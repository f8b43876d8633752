import type { ComponentChildren } from "preact";
import { addressOf } from "../device/site";
import { useRouting } from "./routing";
import { t } from "./words";

interface LinkProps {
  to: string;
  kind?: string;
  children: ComponentChildren;
}

export function Link({ to, kind, children }: LinkProps) {
  const routing = useRouting();
  const follow = (event: Event) => {
    event.preventDefault();
    routing.goTo(to);
  };
  return (
    <a class={kind} href={addressOf(to)} onClick={follow}>
      {children}
    </a>
  );
}

export function HomeLink() {
  return (
    <Link to="/" kind="button">
      {t().home}
    </Link>
  );
}
