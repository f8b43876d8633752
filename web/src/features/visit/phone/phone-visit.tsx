// A table on a phone: this browser hosts it if it has the table, and is otherwise a guest.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Starting } from "../../../board/starting";
import type { GameHead } from "../../../device/database";
import { tableIn } from "../../../session/phones/invitation";
import { ownGameAt } from "../../../session/phones/own-tables";
import { DeadEnd } from "../../../ui/dead-end";
import { lazy, ScreenFailure } from "../../../ui/lazy";
import type { WayToTable } from "../way";
import { GuestVisit } from "./guest-visit";
import { t } from "./words";

const HostVisit = lazy(() => import("./host-visit"), "HostVisit", Starting, ScreenFailure);

// Storage that hangs must not keep a guest out. If it answers later, the host still takes over.
const STORAGE_MS = 1000;

interface PhoneVisitProps {
  code: string;
  /** A television in another tab must not take the table from the tab that plays. */
  mayHost: boolean;
  children: (way: WayToTable) => ComponentChildren;
}

export function PhoneVisit({ code, mayHost, children }: PhoneVisitProps) {
  const table = useMemo(() => tableIn(code), [code]);
  const own = useSignal<GameHead | "none" | null>(null);
  useEffect(() => {
    const settle = (head?: GameHead) => {
      own.value = head ?? own.peek() ?? "none";
    };
    const timer = setTimeout(settle, mayHost ? STORAGE_MS : 0);
    if (table && mayHost) ownGameAt(table).then(settle, () => settle());
    return () => clearTimeout(timer);
  }, []);
  if (!table) return <DeadEnd text={t().brokenLink} />;
  if (own.value === "none") return <GuestVisit table={table}>{children}</GuestVisit>;
  return (
    own.value && (
      <HostVisit table={table} head={own.value}>
        {children}
      </HostVisit>
    )
  );
}
