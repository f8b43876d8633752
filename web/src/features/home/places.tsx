import { DAILY_HANDS } from "../../device/dates";
import type { SoloHistory } from "../../device/solo-history";
import { load } from "../../device/storage";
import { Button } from "../../ui/button";
import { useRouting } from "../../ui/routing";
import { useToday } from "../../widgets/use-today";
import * as css from "./home.module.css";
import { t } from "./words";

const PLACES = [
  ["puzzles", "puzzles", "bulb", "/puzzles"],
  ["progress", "progress", "rise", "/progress"],
  ["pad", "score-pad", "pencil", "/pad"],
] as const;

export function DailyButton() {
  const routing = useRouting();
  const today = useToday();
  const hands = load<Partial<SoloHistory>>("journal", {}).days?.[today]?.leads.length;
  return (
    <Button
      kind={hands === undefined ? css.isNew : ""}
      icon={hands === DAILY_HANDS ? "tick" : "calendar"}
      action="daily"
      onClick={() => routing.goTo("/daily")}
    >
      {t().dailyDeal}
    </Button>
  );
}

export function Places() {
  const routing = useRouting();
  return (
    <>
      {PLACES.map(([name, action, icon, path]) => (
        <Button key={name} icon={icon} action={action} onClick={() => routing.goTo(path)}>
          {t().places[name]}
        </Button>
      ))}
    </>
  );
}
