// Says and sounds what happens at the table.
import { noteEndedHand } from "../device/bests";
import { settings } from "../device/settings";
import { cue } from "../device/sound";
import { decimal, t } from "../i18n";
import type { Moved, Refused, View } from "../net/protocol";
import type { Observer, Session } from "../net/session";
import { isToCentre } from "../rules/play";
import { CLOSE_TO_CALLING } from "../table/seat-view";
import { isAloneWithBots } from "./live-game";
import { overlay } from "./navigation";
import { announce, clearNotice, notify } from "./notices";
import { react } from "./reactions";

export function narrator(session: Session): Observer {
  let before: View | null = null;
  const nertsLeft = new Map<number, number>();

  function moved(view: View, { seat, move, shows }: Moved): void {
    const layout = session.position.value?.seats[seat];
    if (!layout) return;
    const hasShrunk = layout.nerts < (nertsLeft.get(seat) ?? Infinity);
    nertsLeft.set(seat, layout.nerts);
    if (seat !== view.seat) {
      if (isToCentre(move)) cue("rival");
      if (hasShrunk && layout.nerts <= CLOSE_TO_CALLING) {
        announce(t().table.close(view.seats[seat]?.name ?? "", layout.nerts));
      }
    } else if (shows && shows === layout.nertsTop) {
      announce(t().piles.nerts(layout.nerts, t().card(shows)));
    }
  }

  return (message) => {
    const view = session.view.value;
    if (!view) return;
    if (message.type === "view") {
      if (view.ended) noteEndedHand(session.code, view);
      if (before) changed(before, view);
      before = view;
      for (const [seat, each] of view.seats.entries()) nertsLeft.set(seat, each.nerts ?? 0);
    } else if (message.type === "moved") moved(view, message);
    else if (message.type === "refused") refused(view, message);
    else if (message.type === "reacted") react(message.seat, message.emoji);
    else if (message.type === "error" && !session.outage.value) {
      notify(t().errors[message.code] ?? t().errors.other);
    }
  };
}

function refused(view: View, { code, by, margin_ms }: Refused): void {
  if (code === "too_many_moves") notify(t().faults.too_many_moves ?? "");
  if (code !== "beaten") return;
  const rival = by === view.seat ? undefined : view.seats[by ?? -1];
  const seconds = decimal(Math.max(10, margin_ms ?? 0) / 1000, 2);
  notify(rival ? t().table.beaten(rival.name, seconds) : t().table.beatenBySelf);
  cue("beaten");
}

function changed(before: View, view: View): void {
  const words = t().table;
  const stays = (player: number) =>
    view.seats.some((each) => each.player === player && !each.leaving);
  const gone = before.seats.find(({ player, bot, leaving }) => !bot && !leaving && !stays(player));
  if (gone) notify(words.hasLeft(gone.name));
  if (view.phase === before.phase) {
    if (view.phase === "playing" && (view.rotations ?? 0) > (before.rotations ?? 0)) {
      notify(view.agreements === 2 ? words.lastRotation : words.rotation);
      cue("rotation");
    }
    return;
  }
  clearNotice();
  if (view.phase === "countdown") {
    if (view.seat !== null) overlay.value = null;
    const levels = view.seats.flatMap(({ bot, level }) => (bot && level ? [level] : []));
    if (isAloneWithBots(view) && view.seat !== null) settings.bots.value = levels;
  } else if (view.phase === "playing") {
    cue("go");
    announce(words.go);
  } else if (view.phase === "paused") {
    announce(words.paused);
  } else if (view.ended) {
    cue("call");
    const caller = view.seats[view.caller ?? -1];
    announce(caller ? t().scores.called(caller.name) : words.blocked);
    if (view.phase === "finished" && view.seat !== null) settings.matchesPlayed.value++;
  }
}
