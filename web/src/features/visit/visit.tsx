// From an invitation link to a seat, and what to say when there is none to be had.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { Starting } from "../../board/starting";
import { anyToken, screenToken, wayBackTo } from "../../device/seats";
import { operatorKey, takeDeviceCode } from "../../device/secrets";
import type { Join, TableInfo } from "../../protocol/messages";
import { ownName } from "../../rules/view";
import type { AtTable } from "../../session/at-table";
import { explainError, explainFailure, isNotFound } from "../../session/failures";
import type { QuickStart } from "../../session/quick-start";
import { Session } from "../../session/session";
import type { Way } from "../../ui/dead-end";
import { DeadEnd } from "../../ui/dead-end";
import { lazy } from "../../ui/lazy";
import { notices } from "../../ui/notices";
import { useRouting } from "../../ui/routing";
import { useRepeat } from "../../ui/use-repeat";
import { keepingToken } from "./keeping-token";
import { NameForm } from "./name-form";
import { moveTo, namesBrought } from "./new-table";
import { protectNames } from "./protect-names";
import { bringEmblem, rememberResults } from "./remember";
import type { WayToTable } from "./way";
import { t } from "./words";

const Door = lazy(() => import("./door/door"), "Door");
const NameTaken = lazy(() => import("./door/name-taken"), "NameTaken");

const INFO_MS = 10_000;

const BACK_TO_THE_FORM = [
  "unknown_token",
  "bad_name",
  "bad_device_code",
  "declined",
  "no_such_player",
  "seat_taken",
];

interface VisitProps {
  way: WayToTable;
  television: boolean;
  quickStart?: QuickStart;
  /** The dialogs that the invitation can open. */
  help: ComponentChildren;
  /** The table, once there is a session. */
  children: (at: Pick<AtTable, "session" | "invitation">) => ComponentChildren;
}

export function Visit({ way, television, quickStart, help, children }: VisitProps) {
  const { code, access, connect, banner } = way;
  const info = useSignal<TableInfo | null>(null);
  const failure = useSignal<unknown>(null);
  const session = useSignal<Session | null>(null);
  const isStarting = useSignal(false);

  const routing = useRouting();

  const join = (request: Omit<Join, "type">) => {
    session.value?.close();
    const made = new Session(code, { type: "join", ...request, key: operatorKey() }, connect);
    made.observe(rememberResults(code));
    made.observe(protectNames);
    if (!television) made.observe(keepingToken(access));
    made.observe((message) => {
      const view = made.view.peek();
      if (message.type !== "new_table" || !view) return;
      made.close();
      moveTo(routing, message.code, ownName(view));
    });
    bringEmblem(made);
    session.value = made;
    return made;
  };
  const watchOnScreen = () => join({ watch: true, token: screenToken(code) });
  const arrive = async () => {
    failure.value = null;
    try {
      const isKnown = anyToken(code) || quickStart || television;
      const [found, token] = await Promise.all([access.info(), !isKnown && access.keptToken()]);
      const wayBack = token ? { token } : wayBackTo(code);
      const deviceCode = takeDeviceCode();
      if (television) watchOnScreen();
      else if (deviceCode) join({ device_code: deviceCode });
      else if (wayBack) join(wayBack);
      else if (namesBrought.has(code)) join({ name: namesBrought.get(code) });
      else if (quickStart) {
        const { startQuickly } = await import("../../session/quick-start");
        isStarting.value = true;
        startQuickly(join({ name: quickStart.name }), quickStart).then(() => {
          isStarting.value = false;
        });
      }
      info.value = found;
    } catch (error) {
      failure.value = error;
    }
  };
  useEffect(() => {
    arrive();
    return () => {
      session.value?.close();
      notices.clear();
    };
  }, []);
  const refreshInfo = async () => {
    const found = await access.info().catch(() => null);
    if (!found || found.link === info.value?.link) return;
    if (info.value?.reach === "internet" || found.reach === "internet") {
      notices.notify(found.reach === "internet" ? t().newLink : t().linkGone);
    }
    info.value = found;
  };
  // The link changes when a tunnel opens or starts again.
  useRepeat(() => {
    const phase = session.value?.view.value?.phase;
    if (phase && (television || phase !== "playing")) refreshInfo();
  }, INFO_MS);
  const current = session.value;
  const ended = current?.ended.value;
  const hasLeft = (!!ended && current.isLeaving.value) || ended?.code === "signed_out";
  useLayoutEffect(() => {
    if (!hasLeft) return;
    // The phone that hosts is asked first, and may stay.
    if (access.own) session.value = null;
    routing.goTo("/");
  }, [hasLeft]);

  if (failure.value) {
    const retry: Way | undefined = isNotFound(failure.value) ? undefined : [t().retry, arrive];
    return <DeadEnd text={explainFailure(failure.value)} way={retry} />;
  }
  if (quickStart && (!info.value || (isStarting.value && !ended && !current?.trouble.value))) {
    return <Starting />;
  }
  if (!info.value || hasLeft) return null;
  const startOver = () => {
    current?.close();
    if (television) routing.goTo("/");
    else session.value = null;
  };
  if (current && !ended) {
    const knocking = current.knocking.value;
    const invitation = { access, info: info.value, refreshInfo };
    if (!knocking)
      return (
        <>
          {children({ session: current, invitation })}
          {banner?.(current)}
        </>
      );
    return <Door knocking={knocking} again={() => join(current.join)} back={startOver} />;
  }
  if (current && ended?.code === "name_taken") {
    return (
      <NameTaken
        name={current.join.name ?? ""}
        member={ended.member}
        join={join}
        back={startOver}
      />
    );
  }
  // Another tab has the seat, which is no problem: the form offers to go on here.
  const problem = ended && ended.code !== "seat_taken" ? explainError(ended.code) : "";
  if (!current || !ended || (BACK_TO_THE_FORM.includes(ended.code) && !television)) {
    return (
      <>
        <NameForm {...way} problem={problem} join={join} />
        {help}
      </>
    );
  }
  const again = television ? watchOnScreen : () => join(current.join);
  const labels: Record<string, string> = {
    replaced: t().playHere,
    removed: t().askToReturn,
  };
  const retry: Way = [labels[ended.code] ?? t().retry, again];
  const text = access.own ? `${problem} ${t().stillHosts}` : problem;
  return <DeadEnd text={text} way={ended.code === "unknown_table" ? undefined : retry} />;
}
