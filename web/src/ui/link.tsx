import type { ComponentChildren } from "preact";
import { addressOf } from "../device/site";
import { useRouting } from "./routing";

export function Link({
  to,
  kind,
  children,
}: {
  to: string;
  kind?: string;
  children: ComponentChildren;
}) {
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
