import type { Pad } from "../../device/pads";
import { dateAndTime, listOf } from "../../i18n";
import { useQuestion } from "../../ui/question";
import { HandScores } from "../../widgets/scores/hand-scores";
import { standingOf } from "./scoring";
import { t } from "./words";

interface PadListProps {
  pads: Pad[];
  open: (id: string) => void;
  remove: (id: string) => void;
}

export function PadList({ pads, open, remove }: PadListProps) {
  const [ask, question] = useQuestion();
  const askToDelete = ({ id, names, at }: Pad) =>
    ask({
      title: t().deletePad,
      text: t().deletePadWhy(listOf(names), dateAndTime(at)),
      yes: t().delete,
      act: () => remove(id),
    });
  if (!pads.length) return null;
  return (
    <>
      <h2>{t().earlier}</h2>
      <HandScores
        hands={pads.map((each) => ({
          title: dateAndTime(each.at),
          names: each.names,
          scores: standingOf(each).map(({ total }) => total),
          remove: { label: t().deleteOf(dateAndTime(each.at)), act: () => askToDelete(each) },
        }))}
        action="earlier-pad"
        open={(n) => pads[n] && open(pads[n].id)}
      />
      {question}
    </>
  );
}
