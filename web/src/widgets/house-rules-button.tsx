import type { View } from "../protocol/messages";
import { maySetRules } from "../rules/view";
import { Button } from "../ui/button";
import { t } from "./words";

export function HouseRulesButton({ view, kind }: { view: View; kind?: string }) {
  return maySetRules(view) ? (
    <Button kind={kind} icon="home" action="house-rules" opens="house">
      {t().houseRules}
    </Button>
  ) : null;
}
