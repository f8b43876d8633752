import type { View } from "../protocol/messages";
import { lazy } from "../ui/lazy";
import type { Router } from "./router";

const RulesDialog = lazy(() => import("../features/help/rules-dialog"), "RulesDialog");
const SettingsDialog = lazy(() => import("../features/help/settings-dialog"), "SettingsDialog");

/** The rules and the settings, which open over any screen. */
export function HelpDialogs({ router, view }: { router: Router; view?: View }) {
  const open = router.overlay.value?.name;
  if (open === "rules") return <RulesDialog view={view} />;
  return open === "settings" ? <SettingsDialog /> : null;
}
