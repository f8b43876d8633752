import { t } from "../i18n";
import type { View } from "../protocol/messages";
import { maySetRules } from "../rules/view";
import { Button } from "./button";
import { useRouting } from "./routing";

export function HouseRulesButton({ view }: { view: View }) {
  const routing = useRouting();
  return maySetRules(view) ? (
    <Button kind="quiet" icon="sliders" action="house-rules" onClick={() => routing.open("house")}>
      {t().house.title}
    </Button>
  ) : null;
}
