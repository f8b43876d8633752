import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Keyboard } from "../device/keys";
import { WHOLE_KEYBOARD } from "../device/keys";
import { cue } from "../device/sound";
import { signed } from "../i18n";
import { scoreOf } from "../rules/position";
import { pooled, sideOf } from "../rules/terms";
import { notices } from "../ui/notices";
import { splitName } from "../ui/short-names";
import { useKey } from "../widgets/use-key";
import * as css from "./call-button.module.css";
import type { Model } from "./drawing/model";
import { NAME_PARTS } from "./drawing/seat-area";
import type { Rect } from "./layout/rect";
import { cssOf } from "./layout/rect";
import { t } from "./words";

// Longer than any double tap, so the touch that played the last card cannot also call.
const ARMING_MS = 350;

interface CallProps {
  model: ReadonlySignal<Model>;
  place: Rect;
  call: () => void;
  keyboard?: Keyboard;
}

export function CallButton({ model, place, call, keyboard = WHOLE_KEYBOARD }: CallProps) {
  const armed = useSignal(false);
  useEffect(() => {
    cue("mayCall");
    notices.announce(t().mayCall);
    const timer = setTimeout(() => {
      armed.value = true;
    }, ARMING_MS);
    return () => {
      clearTimeout(timer);
      notices.withdraw(t().mayCall);
    };
  }, []);
  const press = () => {
    if (armed.value) call();
  };
  useKey("call", press, keyboard);

  const { position, rules, seat, players } = model.value;
  const each = (position?.seats ?? []).map(
    (layout, n) => scoreOf(layout, rules, n) + (n === seat ? rules.call_bonus : 0),
  );
  const scores = pooled(rules, each).flatMap((points, n) => {
    const side = sideOf(rules, n);
    const own = side.includes(seat ?? -1);
    const name = own ? t().you : side.map((member) => players[member]?.name).join("+");
    return side[0] === n ? [{ own, name, points }] : [];
  });
  const names = scores.map(({ name }) => name);
  const size = Math.round(Math.min(place.w * 0.2, place.h * 0.19));
  const room = Math.max(2, Math.floor((place.h - size * 2.2) / (Math.max(12, size) * 1.25)));
  const byPoints = scores.sort((a, b) => b.points - a.points);
  const rivals = byPoints.filter(({ own }) => !own).slice(0, room - 1);
  const shown = byPoints.filter((each) => each.own || rivals.includes(each));
  return (
    <button
      type="button"
      class={css.call}
      data-action="call"
      style={`${cssOf(place)}font-size:${size}px`}
      aria-disabled={!armed.value}
      // On the way down: a second finger gets no click while the other is on the stock.
      onPointerDown={(event) => event.button === 0 && press()}
      aria-keyshortcuts={keyboard.nameOf("call", "Space")}
      onClick={(event) => event.detail === 0 && press()}
    >
      <strong>{t().call}</strong>
      {shown.map(({ own, name, points }) => (
        <span key={name} class={own ? `${css.would} ${css.own}` : css.would}>
          <bdi>
            {splitName(name, names).map((part, n) => (
              <span key={n} class={NAME_PARTS[n]}>
                {part}
              </span>
            ))}
          </bdi>{" "}
          <b>{signed(points)}</b>
        </span>
      ))}
    </button>
  );
}
