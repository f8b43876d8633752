// The features that a hand does not need. Each is fetched when it is first shown. Home is not
// among them, because the first screen must not wait for a second round trip.
import { signal, useSignal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";

function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const loaded = signal<ComponentType<Props> | null>(null);
  return (props: Props) => {
    const hasFailed = useSignal(false);
    useLayoutEffect(() => {
      if (loaded.peek()) return;
      load().then(
        (component) => {
          loaded.value = component;
        },
        () => {
          hasFailed.value = true;
        },
      );
    }, []);
    const Loaded = loaded.value;
    if (Loaded) return <Loaded {...props} />;
    return hasFailed.value ? <LoadFailure /> : null;
  };
}

/** Only a reload helps: browsers remember a failed import, and the server may have a new build. */
function LoadFailure() {
  return (
    <Dialog title={t().errors.other}>
      <div class="stack">
        <p>{t().trouble.network}</p>
        <Button kind="primary" action="again" onClick={() => location.reload()}>
          {t().trouble.retry}
        </Button>
      </div>
    </Dialog>
  );
}

export const Lazy = {
  Lesson: lazy(async () => (await import("../features/lesson/lesson")).Lesson),
  Rules: lazy(async () => (await import("../features/help/rules-dialog")).RulesDialog),
  Settings: lazy(async () => (await import("../features/help/settings-dialog")).SettingsDialog),
  HouseRules: lazy(async () => (await import("../features/house-rules/house-rules")).HouseRules),
  Standings: lazy(async () => (await import("../features/results/standings")).StandingsDialog),
  Coach: lazy(async () => (await import("./review")).Coach),
  Replay: lazy(async () => (await import("./review")).ReplayWithCoach),
  LinkedReplay: lazy(async () => (await import("./review")).LinkedReplay),
};
