import { useLayoutEffect, useMemo } from "preact/hooks";
import { plain, signed } from "../../i18n";
import { emblemsOf } from "../../rules/pairs";
import { scoreOf } from "../../rules/position";
import { sum } from "../../rules/result";
import { sidesAmong } from "../../rules/terms";
import type { AtTable } from "../../session/at-table";
import { shortName } from "../../ui/short-names";
import { Emblems } from "../../widgets/emblem";
import { t } from "../../widgets/words";
import * as css from "./television.module.css";

const [SMALLEST_FIT, FIT_STEP] = [0.5, 0.04];

/** Scales the whole page to a screen that is seen from across a room, and that nobody can scroll. */
export function Television() {
  useLayoutEffect(() => {
    const root = document.documentElement;
    const fit = () => {
      for (let size = 1; size > SMALLEST_FIT; size -= FIT_STEP) {
        root.style.setProperty("--fit", `${size}`);
        if (root.scrollHeight <= innerHeight) break;
      }
    };
    // A hand is on a canvas, which always fits.
    const observer = new MutationObserver(() => document.querySelector(".page") && fit());
    root.classList.add("television");
    observer.observe(document.body, { childList: true, subtree: true });
    addEventListener("resize", fit);
    document.fonts.ready.then(fit);
    return () => {
      root.classList.remove("television");
      observer.disconnect();
      removeEventListener("resize", fit);
    };
  }, []);
  return null;
}

/** For someone who comes after the lobby. */
export function JoinCode({ invitation }: AtTable) {
  const link = invitation?.info.link ?? "";
  const picture = useMemo(() => invitation?.access.qr(link), [link]);
  if (!invitation || !picture) return null;
  return (
    <p class={css.joinCode} translate={false} data-join-code>
      <img src={picture} alt={t().qr} />
      {!invitation.access.hostName && (
        <span>
          <strong>{invitation.info.code}</strong> <small>{new URL(link).host}</small>
        </span>
      )}
    </p>
  );
}

/** Each side's total, and its hand so far. Whoever would lead if it ended now slides to the left. */
export function Scoreboard(at: AtTable) {
  const { session, view } = at;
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
      <p class={css.heads} aria-hidden="true">
        <span>{t().total}</span>
        <span>{t().hand}</span>
      </p>
      <ol aria-label={t().total}>
        {sides.map((side) => (
          <li key={side.seats[0]?.player} style={`--place:${order.indexOf(side)}`}>
            <span class={css.faces}>
              {side.seats.map((each) => (
                <Emblems key={each.back} {...emblemsOf(each)} />
              ))}
            </span>
            <bdi>{side.seats.map(({ name }) => shortName(name, names, 8)).join(" + ")}</bdi>
            <b>{plain(side.total)}</b>
            <small>{layouts && signed(side.hand)}</small>
          </li>
        ))}
      </ol>
      <JoinCode {...at} />
    </div>
  );
}
