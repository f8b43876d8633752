import { useLayoutEffect } from "preact/hooks";
import { plain, signed } from "../../i18n";
import { scoreOf } from "../../rules/position";
import { sum } from "../../rules/result";
import { sidesAmong } from "../../rules/terms";
import type { AtTable } from "../../session/at-table";
import { shortName } from "../../ui/short-names";
import { Emblem } from "../../widgets/emblem";
import { t } from "../../widgets/words";
import * as css from "./television.module.css";

/** Scales the whole page to a screen that is seen from across a room. */
export function Television() {
  useLayoutEffect(() => {
    document.documentElement.classList.add("television");
    return () => document.documentElement.classList.remove("television");
  }, []);
  return null;
}

/** Each side's total, and its hand so far. Whoever would lead if it ended now slides to the left. */
export function Scoreboard({ session, view, invitation }: AtTable) {
  const layouts = view.phase === "playing" ? session.position.value?.seats : undefined;
  const names = view.seats.map(({ name }) => name);
  const sides = sidesAmong(view.rules, view.seats).map((side) => ({
    seats: side.flatMap((seat) => view.seats[seat] ?? []),
    total: view.pooled[side[0] ?? 0] ?? 0,
    hand: sum(side.map((n) => (layouts?.[n] ? scoreOf(layouts[n], view.rules, n) : 0))),
  }));
  const order = [...sides].sort((a, b) => b.total + b.hand - a.total - a.hand);
  return (
    <div class={css.scoreboard} style={`--seats:${sides.length}`}>
      <ol aria-label={t().total}>
        {sides.map((side) => (
          <li key={side.seats[0]?.player} style={`--place:${order.indexOf(side)}`}>
            <span class={css.faces}>
              {side.seats.map(({ emblem, back }) => (
                <Emblem key={back} name={emblem} back={back} />
              ))}
              {layouts && <small>{signed(side.hand)}</small>}
            </span>
            <bdi>{side.seats.map(({ name }) => shortName(name, names, 8)).join(" + ")}</bdi>
            <b>{plain(side.total)}</b>
          </li>
        ))}
      </ol>
      {invitation && !invitation.access.hostName && (
        <p translate={false}>
          {t().joinAt(new URL(invitation.info.link).host, invitation.info.code)}
        </p>
      )}
    </div>
  );
}
