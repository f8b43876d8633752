// The race to the goal. After a hand, cards count up, Nerts cards count down, and the markers move.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { cue } from "../../device/sound";
import { plain, signed } from "../../i18n";
import type { Rules } from "../../protocol/messages";
import { goalOf, winsNeeded } from "../../rules/house";
import { deckStyle } from "../decks";
import { Emblem } from "../emblem";
import { Swatch } from "../swatch";
import { t } from "../words";
import type { Side } from "./side";
import { DOWN_MS, MOVE_MS, UP_MS } from "./timing";
import * as css from "./track.module.css";

interface TrackProps {
  sides: Side[];
  rules: Rules;
  isCounting: boolean;
  /** Shown after each name. */
  badge?: (side: number) => ComponentChildren;
}

export function Track({ sides, rules, isCounting, badge }: TrackProps) {
  const goal = goalOf(rules);
  const totalWord = winsNeeded(rules) ? t().handsWon : t().total;
  const steps = Math.min(10, winsNeeded(rules) ?? 10);
  const ms = useElapsed(isCounting);
  const share = (from: number, length: number) => Math.max(0, Math.min(1, (ms - from) / length));
  const [up, down] = [share(0, UP_MS), share(UP_MS, DOWN_MS)];
  const moved = 1 - (1 - share(UP_MS + DOWN_MS, MOVE_MS)) ** 2;
  const totals = sides.flatMap((side) => stepOf(side, sides));
  const [start, end] = [Math.min(0, ...totals), goal ?? Math.max(10, ...totals)];
  return (
    <ol class={css.lanes} data-counting={isCounting || undefined} aria-label={t().race(goal)}>
      <li class={css.laneHeads} aria-hidden="true">
        <span>{t().hand}</span>
        <span>{totalWord}</span>
      </li>
      {sides.map((side, n) => {
        const { name, faces, hand, inCentre, nertsLeft, isOwn, note } = side;
        const [earlier, total] = stepOf(side, sides);
        const now = earlier + (total - earlier) * moved;
        const counted = inCentre * up + (hand - inCentre) * down;
        const [way, before] = [now, earlier].map((each) =>
          Math.min(1, (each - start) / (end - start)),
        );
        const back = faces[0]?.back ?? 0;
        return (
          <li
            key={n}
            class={isOwn ? `${css.lane} ${css.own}` : css.lane}
            style={`${deckStyle(back)}--way:${way};--before:${before};--total:${total};--steps:${steps}`}
          >
            <span class="named">
              <bdi>{name}</bdi>
              {badge?.(n)}
              {note && <small>{note}</small>}
            </span>
            <span class={counted < 0 ? `${css.hand} ${css.lost}` : css.hand}>
              {up < 1 ? (
                <Swatch back={back} />
              ) : (
                down < 1 && <i>{Math.ceil(nertsLeft * (1 - down))}</i>
              )}
              <span class="unseen">{t().thisHand}</span>
              {signed(Math.round(counted))}
            </span>
            <span class="unseen">{totalWord}</span>
            <b class={css.total}>{plain(Math.round(now))}</b>
            <span class={css.road}>
              {start < 0 && (
                <span class={css.zero} style={`left:${(100 * start) / (start - end)}%`} />
              )}
              <span class={css.marker}>
                {faces.map(({ emblem, back }, place) => (
                  <Emblem key={place} name={emblem} back={back} />
                ))}
              </span>
              {goal && (
                <span class={css.finish} aria-hidden="true">
                  {goal}
                </span>
              )}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

/** Where it stood before the latest hand, and where it stands. */
function stepOf(side: Side, sides: Side[]): [number, number] {
  const { total, hand, wins } = side;
  if (wins === undefined) return [total - hand, total];
  const hasWonIt = wins > 0 && sides.every((other) => other === side || other.hand < hand);
  return [wins - Number(hasWonIt), wins];
}

/** Infinite unless it is running. */
function useElapsed(isRunning: boolean): number {
  const ms = useSignal(0);
  useLayoutEffect(() => {
    if (!isRunning) return;
    cue("rotation");
    const beganAt = performance.now();
    let frame = requestAnimationFrame(function step() {
      ms.value = performance.now() - beganAt;
      frame = requestAnimationFrame(step);
    });
    return () => {
      cancelAnimationFrame(frame);
      ms.value = 0;
    };
  }, [isRunning]);
  return isRunning ? ms.value : Infinity;
}
