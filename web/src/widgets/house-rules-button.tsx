import type { View } from "../protocol/messages";
import { maySetRules } from "../rules/view";
import { Button } from "../ui/button";
import { t } from "./words";

export function HouseRulesButton({ view }: { view: View }) {
  return maySetRules(view) ? (
    <Button kind="quiet" icon="sliders" action="house-rules" opens="house">
      {t().houseRules}
    </Button>
  ) : null;
}
