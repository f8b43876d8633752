// One player's hand, worked out in words. Its lines always add up.
import { more, plain, signed, t } from "../../i18n";
import { Emblem } from "../emblem";

export interface Working {
  name: string;
  emblem: string;
  back: number;
  /** Null if only the points are known. */
  inCentre: number | null;
  nertsLeft: number;
  penalty: number;
  bonus: number;
  hand: number;
  total: number;
}

export function Sums({
  name,
  emblem,
  back,
  inCentre,
  nertsLeft,
  penalty,
  bonus,
  hand,
  total,
}: Working) {
  const words = more().sums;
  const lines: [string, number][] = [];
  if (inCentre !== null) {
    const raised = hand - (inCentre - penalty * nertsLeft + bonus);
    lines.push(
      [words.centre(inCentre), inCentre],
      [words.nerts(nertsLeft, penalty), -penalty * nertsLeft],
    );
    if (bonus) lines.push([words.bonus, bonus]);
    if (raised) lines.push([words.floor, raised]);
  }
  return (
    <table class="sums">
      <caption>
        <span class="named">
          <Emblem name={emblem} back={back} />
          <bdi>{name}</bdi>
        </span>
      </caption>
      <tbody>
        {lines.map(([text, points]) => (
          <Line key={text} text={text} points={signed(points)} />
        ))}
        <Line kind="subtotal" text={words.hand} points={signed(hand)} />
        <Line text={words.before} points={plain(total - hand)} />
        <Line kind="subtotal total" text={t().scores.total} points={plain(total)} />
      </tbody>
    </table>
  );
}

function Line({ kind, text, points }: { kind?: string; text: string; points: string }) {
  return (
    <tr class={kind}>
      <th scope="row">{text}</th>
      <td>{points}</td>
    </tr>
  );
}
