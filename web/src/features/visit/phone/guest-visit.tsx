import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { keepPage } from "../../../device/offline";
import type { Message } from "../../../protocol/messages";
import { phoneAccess } from "../../../session/phones/access";
import { guestSource } from "../../../session/phones/guest-source";
import { GuestTransport } from "../../../session/phones/guest-transport";
import { HostLine } from "../../../session/phones/host-line";
import type { PhoneTable } from "../../../session/phones/invitation";
import type { Source } from "../../../session/source";
import type { WayToTable } from "../way";
import { HostAbsence } from "./host-absence";

interface GuestVisitProps {
  table: PhoneTable;
  children: (way: WayToTable) => ComponentChildren;
}

export function GuestVisit({ table, children }: GuestVisitProps) {
  const line = useMemo(() => new HostLine(table), []);
  useEffect(() => () => line.close(), []);
  const way = useMemo((): WayToTable => {
    const source = guestSource(line);
    const keep = keepingResults(source);
    return {
      code: table.code,
      access: phoneAccess(table),
      source,
      connect: (listener) =>
        new GuestTransport(line, {
          ...listener,
          received: (message) => {
            listener.received(message);
            keep(message);
          },
        }),
      absence: (place) => <HostAbsence line={line} place={place} />,
    };
  }, []);
  return <>{children(way)}</>;
}

/** Asks after each hand for what will be wanted when the host is away. The source keeps it. */
function keepingResults(source: Source): (message: Message) => void {
  let kept = "";
  return (view) => {
    if (view.type !== "view" || !view.match) return;
    if (!["lobby", "scored", "finished"].includes(view.phase)) return;
    const latest = `${view.match} ${view.scores.length} ${view.phase}`;
    if (latest === kept) return;
    kept = latest;
    const asked: Promise<unknown>[] = [source.standings(), source.standingsFile()];
    if (view.phase !== "scored")
      asked.push(source.hands(view.match), source.recordFile(view.match), keepPage());
    Promise.allSettled(asked);
  };
}
