import type { View } from "../protocol/messages";
import { Lazy } from "./lazy";
import type { Router } from "./router";

/** The rules and the settings, which open over any screen. */
export function HelpDialogs({ router, view }: { router: Router; view?: View }) {
  const open = router.overlay.value?.name;
  if (open === "rules") return <Lazy.Rules view={view} />;
  return open === "settings" ? <Lazy.Settings /> : null;
}
