import { signed } from "../../i18n";
import { IconButton } from "../../ui/button";
import * as css from "./hand-scores.module.css";

interface Row {
  title: string;
  names: string[];
  scores: number[];
  remove?: { label: string; act: () => void };
}

interface HandScoresProps {
  hands: Row[];
  action: string;
  open: (hand: number) => void;
}

/** Each hand of a match, as a button. */
export function HandScores({ hands, action, open }: HandScoresProps) {
  return (
    <ol class={css.handScores}>
      {hands.map(({ title, names, scores, remove }, hand) => (
        <li key={hand}>
          <button type="button" data-action={action} onClick={() => open(hand)}>
            <strong>{title}</strong>
            {scores.map((score, n) => (
              <span key={n}>
                <bdi>{names[n]}</bdi> <b>{signed(score)}</b>
              </span>
            ))}
          </button>
          {remove && (
            <IconButton icon="bin" action={`delete-${action}`} onClick={remove.act}>
              {remove.label}
            </IconButton>
          )}
        </li>
      ))}
    </ol>
  );
}
