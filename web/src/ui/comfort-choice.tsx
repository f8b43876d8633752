import { t } from "../i18n";
import type { SetComfort } from "../protocol/messages";
import { Choice } from "./fields";

type Comfort = SetComfort["comfort"];

export function ComfortChoice({
  comfort,
  choose,
}: {
  comfort: Comfort;
  choose: (to: Comfort) => void;
}) {
  const words = t().comfort;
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
            {words.names[each ?? "standard"]}
          </Choice>
        ))}
      </div>
      <p class="small">{words.means[comfort ?? "standard"]}</p>
    </div>
  );
}
