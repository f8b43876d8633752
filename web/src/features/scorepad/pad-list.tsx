import type { Pad } from "../../device/pads";
import { dateAndTime, listOf, more } from "../../i18n";
import { useQuestion } from "../../ui/question";
import { HandScores } from "../../ui/scores/hand-scores";
import { standingOf } from "./scoring";

interface PadListProps {
  pads: Pad[];
  open: (id: string) => void;
  remove: (id: string) => void;
}

export function PadList({ pads, open, remove }: PadListProps) {
  const [[ask, question], words] = [useQuestion(), more().pad];
  const askToDelete = ({ id, names, at }: Pad) =>
    ask({
      title: words.deletePad,
      text: words.deletePadWhy(listOf(names), dateAndTime(at)),
      yes: words.delete,
      act: () => remove(id),
    });
  if (!pads.length) return null;
  return (
    <>
      <h2>{words.earlier}</h2>
      <HandScores
        hands={pads.map((each) => ({
          title: dateAndTime(each.at),
          names: each.names,
          scores: standingOf(each).map(({ total }) => total),
          remove: { label: words.deleteOf(dateAndTime(each.at)), act: () => askToDelete(each) },
        }))}
        action="earlier-pad"
        open={(n) => pads[n] && open(pads[n].id)}
      />
      {question}
    </>
  );
}
