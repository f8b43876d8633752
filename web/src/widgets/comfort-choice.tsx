import type { SetComfort } from "../protocol/messages";
import { Choice } from "../ui/fields";
import { t } from "./words";

type Comfort = SetComfort["comfort"];

export function ComfortChoice({
  comfort,
  choose,
}: {
  comfort: Comfort;
  choose: (to: Comfort) => void;
}) {
  return (
    <div>
      <div class="choices">
        {([null, "relaxed", "child"] as const).map((each) => (
          <Choice
            key={each}
            name={`seat-${each ?? "standard"}`}
            isOn={each === comfort}
            choose={() => choose(each)}
          >
            {t().comforts[each ?? "standard"]}
          </Choice>
        ))}
      </div>
      <p class="small">{t().comfortMeans[comfort ?? "standard"]}</p>
    </div>
  );
}
