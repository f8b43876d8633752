import { RulesDialog } from "../features/help/rules-dialog";
import { SettingsDialog } from "../features/help/settings-dialog";
import type { View } from "../protocol/messages";
import type { Router } from "./router";

/** The rules and the settings, which open over any screen. */
export function HelpDialogs({ router, view }: { router: Router; view?: View }) {
  const open = router.overlay.value?.name;
  if (open === "rules") return <RulesDialog view={view} />;
  return open === "settings" ? <SettingsDialog /> : null;
}
