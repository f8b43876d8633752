import { useLayoutEffect } from "preact/hooks";
import { plain, t } from "../../i18n";
import { scoreOf } from "../../rules/position";
import type { AtTable } from "../../session/at-table";
import { Emblem } from "../../ui/emblem";
import { shortName } from "../../ui/short-names";

/** Scales the whole page to a screen that is seen from across a room. */
export function Television() {
  useLayoutEffect(() => {
    document.documentElement.classList.add("television");
    return () => document.documentElement.classList.remove("television");
  }, []);
  return null;
}

/** The totals as they would be if the hand ended now. The leader slides to the left. */
export function Scoreboard({ session, view, invitation }: AtTable) {
  const layouts = view.phase === "playing" ? session.position.value?.seats : undefined;
  const totals = view.seats.map((_, seat) => {
    const layout = layouts?.[seat];
    return (view.totals[seat] ?? 0) + (layout ? scoreOf(layout, view.rules, seat) : 0);
  });
  const names = view.seats.map(({ name }) => name);
  const order = [...totals.keys()].sort((a, b) => (totals[b] ?? 0) - (totals[a] ?? 0));
  return (
    <div class="scoreboard" style={`--seats:${totals.length}`}>
      <ol aria-label={t().scores.total}>
        {view.seats.map(({ player, name, emblem, back }, seat) => (
          <li key={player} style={`--place:${order.indexOf(seat)}`}>
            <Emblem name={emblem} back={back} />
            <bdi>{shortName(name, names, 8)}</bdi>
            <b>{plain(totals[seat] ?? 0)}</b>
          </li>
        ))}
      </ol>
      {invitation && (
        <p translate={false}>
          {t().scores.joinAt(new URL(invitation.info.link).host, invitation.info.code)}
        </p>
      )}
    </div>
  );
}
