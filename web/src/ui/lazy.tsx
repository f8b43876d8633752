// Components that are fetched, with their words and styles, when they are first shown.
import { signal, useSignal } from "@preact/signals";
import type { ComponentType } from "preact";
import { h } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { ROOT } from "../device/site";
import { Button } from "./button";
import { DeadEnd } from "./dead-end";
import { Dialog } from "./dialog";
import { HomeLink } from "./link";
import { t } from "./words";

/** For what a screen can do without: nothing is shown meanwhile, and a failure is not told. */
export const Optional = () => null;

/** Nothing is shown meanwhile, but a failure is told. */
export const Blank = () => null;

/** `name` is the component among the module's exports. `Waiting` is shown meanwhile. */
export function lazy<Module extends Record<Name, (props: never) => unknown>, Name extends string>(
  load: () => Promise<Module>,
  name: Name,
  Waiting: ComponentType = Loading,
  Failure: ComponentType = LoadFailure,
): Module[Name] {
  const loaded = signal<Module | null>(null);
  const Lazy = (props: object) => {
    const hasFailed = useSignal(false);
    useLayoutEffect(() => {
      if (loaded.peek()) return;
      load().then(
        (module) => {
          loaded.value = module;
        },
        () => {
          hasFailed.value = Waiting !== Optional;
        },
      );
    }, []);
    const Loaded: unknown = loaded.value?.[name];
    if (Loaded) return h(Loaded as ComponentType, props);
    return hasFailed.value ? <Failure /> : <Waiting />;
  };
  return Lazy as unknown as Module[Name];
}

/** A dialog, so that taps do not fall through to the table, and a slow fetch can be given up. */
function Loading() {
  return (
    <Dialog kind="late" title={t().loading} closeAction="cancel">
      {null}
    </Dialog>
  );
}

/** Browsers remember a failed import, so only a reload helps. Offline, that would lose the page. */
const retry = () =>
  fetch(new URL("healthz", ROOT)).then(
    () => location.reload(),
    () => {},
  );

/** In place of a whole screen. */
export const ScreenFailure = () => <DeadEnd text={t().noAnswer} way={[t().retry, retry]} />;

function LoadFailure() {
  return (
    <Dialog title={t().wentWrong} isStack>
      <p>{t().noAnswer}</p>
      <Button kind="primary" action="again" onClick={retry}>
        {t().retry}
      </Button>
      <HomeLink />
    </Dialog>
  );
}
