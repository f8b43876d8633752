import { signed } from "../../i18n";

interface HandScoresProps {
  hands: { title: string; names: string[]; scores: number[] }[];
  action: string;
  open: (hand: number) => void;
}

/** Each hand of a match, as a button. */
export function HandScores({ hands, action, open }: HandScoresProps) {
  return (
    <ol class="hand-scores">
      {hands.map(({ title, names, scores }, hand) => (
        <li key={hand}>
          <button type="button" data-action={action} onClick={() => open(hand)}>
            <strong>{title}</strong>
            {scores.map((score, n) => (
              <span key={n}>
                <bdi>{names[n]}</bdi> <b>{signed(score)}</b>
              </span>
            ))}
          </button>
        </li>
      ))}
    </ol>
  );
}
