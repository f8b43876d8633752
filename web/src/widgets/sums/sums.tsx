// One player's hand, worked out in words. Its lines always add up.
import { plain, signed } from "../../i18n";
import { Emblem } from "../emblem";
import * as css from "./sums.module.css";
import { t } from "./words";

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
  const lines: [string, number][] = [];
  if (inCentre !== null) {
    const raised = hand - (inCentre - penalty * nertsLeft + bonus);
    lines.push(
      [t().centre(inCentre), inCentre],
      [t().nerts(nertsLeft, penalty), -penalty * nertsLeft],
    );
    if (bonus) lines.push([t().bonus, bonus]);
    if (raised) lines.push([t().floor, raised]);
  }
  return (
    <table class={css.sums}>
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
        <Line kind={css.subtotal} text={t().thisHandSum} points={signed(hand)} />
        <Line text={t().before} points={plain(total - hand)} />
        <Line kind={`${css.subtotal} ${css.total}`} text={t().total} points={plain(total)} />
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
