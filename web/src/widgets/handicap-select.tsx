import type { SetComfort } from "../protocol/messages";
import { Select } from "../ui/select";
import { t } from "./words";

type Comfort = SetComfort["comfort"];

const COMFORTS = [null, "relaxed", "child"] as const;

interface HandicapSelectProps {
  comfort: Comfort;
  /** Where several people's stand together. */
  whose?: string;
  /** The seat has figures of its own, which none of the choices gave it. */
  isCustom?: boolean;
  choose: (to: Comfort) => void;
}

export function HandicapSelect({ comfort, whose, isCustom, choose }: HandicapSelectProps) {
  const names = COMFORTS.map((each) => t().comforts[each ?? "standard"]);
  return (
    <label class="switch">
      {whose ? `${t().handicap}: ${whose}` : t().handicap}
      <Select
        name="handicap"
        options={isCustom ? [...names, t().comforts.custom] : names}
        chosen={isCustom ? names.length : COMFORTS.indexOf(comfort)}
        choose={(place) => choose(COMFORTS[place] ?? null)}
      />
    </label>
  );
}
