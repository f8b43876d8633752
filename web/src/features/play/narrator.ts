// Says and sounds what happens at the table.
import { CLOSE_TO_CALLING } from "../../board/drawing/seat-area";
import { cue } from "../../device/sound";
import { listOf, raceMargin } from "../../i18n";
import type { Moved, MoveRefused, View } from "../../protocol/messages";
import { hasMember, otherFlipper, ownPartner, peopleAt } from "../../rules/pairs";
import { cardOf, isToCentre } from "../../rules/play";
import { callerIn, isBetweenMatches } from "../../rules/view";
import { explainError } from "../../session/failures";
import type { Observer, Session } from "../../session/session";
import type { Uncounted } from "../../session/uncounted";
import { notices } from "../../ui/notices";
import { t } from "./words";

export function narrator(session: Session): Observer {
  let before: View | null = null;
  const nertsLeft = new Map<number, number>();

  function moved(view: View, { seat, move, shows, id }: Moved): void {
    const layout = session.position.value?.seats[seat];
    if (!layout) return;
    const hasShrunk = layout.nerts < (nertsLeft.get(seat) ?? Infinity);
    nertsLeft.set(seat, layout.nerts);
    if (seat !== view.seat) {
      if (isToCentre(move)) cue("rival");
      if (hasShrunk && layout.nerts <= CLOSE_TO_CALLING) {
        cue("rivalClose");
        notices.announce(t().closeToCalling(view.seats[seat]?.name ?? "", layout.nerts));
      }
      return;
    }
    if (shows && shows === layout.nertsTop)
      notices.announce(t().piles.nerts(layout.nerts, t().card(shows)));
    // The partner's.
    if (!id && move === "flip") cue("flip");
    if (!id && move === "flip" && shows) notices.announce(t().card(shows));
    if (!id && cardOf(move)) cue(isToCentre(move) ? "centre" : "work");
  }

  return (message) => {
    const view = session.view.value;
    if (!view) return;
    if (message.type === "view") {
      if (before) changed(before, view);
      if (before) peopleChanged(before, view);
      if (before) partnerChanged(before, view);
      before = view;
      for (const [seat, each] of view.seats.entries()) nertsLeft.set(seat, each.nerts ?? 0);
    } else if (message.type === "moved") moved(view, message);
    else if (message.type === "refused") sayWhyRefused(view, message);
    else if (message.type === "raced" && message.winner === view.seat) cue("wonRace");
    else if (message.type === "uncounted") notices.notify(whyUncounted(message, view));
    else if (message.type === "undelivered")
      notices.notify(message.waits ? t().waits : t().undelivered);
    else if (message.type === "error" && !session.outage.value && !session.ended.value) {
      notices.notify(explainError(message.code));
    }
  };
}

export function sayWhyRefused(view: View, { code, by, margin_ms }: MoveRefused): void {
  if (code === "too_many_moves") notices.notify(t().refusals.too_many_moves);
  if (code !== "beaten") return;
  const rival = by === view.seat ? undefined : view.seats[by ?? -1];
  const seconds = raceMargin(margin_ms ?? 0);
  notices.notify(rival ? t().beaten(rival.name, seconds) : t().beatenBySelf);
  cue("lostRace");
}

function changed(before: View, view: View): void {
  if (view.phase === before.phase) {
    if (view.phase === "playing" && (view.rotations ?? 0) > (before.rotations ?? 0)) {
      notices.notify(view.agreements === 2 ? t().lastRotation : t().rotation);
      cue("rotation");
    }
    return;
  }
  notices.clear();
  if (view.phase === "playing") {
    cue("go");
    notices.announce(t().go);
  } else if (view.phase === "countdown" && !view.resumes) {
    cue("deal");
  } else if (view.phase === "paused") {
    notices.announce(t().paused);
  } else if (view.ended) {
    cue(view.caller === view.seat && view.seat !== null ? "ownCall" : "call");
    const caller = callerIn(view);
    notices.announce(caller ? t().called(caller.name) : t().blocked);
  }
}

function peopleChanged(before: View, view: View): void {
  const stays = (member: number | null) =>
    view.seats.some((each) => hasMember(each, member) && !each.leaving);
  const gone = before.seats
    .filter(({ bot, leaving }) => !bot && !leaving)
    .flatMap(peopleAt)
    .filter(({ member }) => !stays(member));
  const others = gone.filter(({ member }) => member !== view.member);
  const names = listOf(others.map(({ name }) => name));
  if (others.length)
    notices.notify(
      others.every((each) => ("here" in each ? !each.here : each.away))
        ? t().sitOut(names)
        : t().noLongerSeated(names),
    );
  const wasOpen =
    !isBetweenMatches(before) && view.phase === "lobby" && before.phase !== "countdown";
  if (wasOpen)
    notices.notify(
      view.is_host || !view.host_name ? t().matchEnded : t().matchEndedBy(view.host_name),
    );
  const isCalledOff =
    before.phase === "countdown" && view.phase !== "countdown" && view.era === before.era;
  if (isCalledOff) notices.notify(t().calledOff);
  if (view.is_host && !before.is_host && before.host_name) notices.notify(t().nowHost);
  if (!view.is_host && notices.shown.peek() === t().nowHost) notices.clear();
  const ownerOf = ({ seats, seat, members }: View) =>
    members.find(({ member }) => member === seats[seat ?? -1]?.owner);
  if (before.seat === null && view.seat !== null) {
    const owner = ownerOf(view);
    notices.notify(owner ? t().lent(owner.name) : t().seated);
  }
  if (before.seat !== null && view.seat === null) {
    const owner = ownerOf(before);
    const why = view.queue.includes(view.member ?? -1) ? t().othersTurn : t().unseated;
    notices.notify(owner && stays(owner.member) ? t().ownerBack(owner.name) : why);
  }
  const isNew = view.knocks.filter(({ knock }) => before.knocks.every((k) => k.knock !== knock));
  if (isNew.length) {
    cue("tick");
    notices.announce(t().knocking(listOf(isNew.map(({ name }) => name))));
  }
}

function partnerChanged(before: View, view: View): void {
  const [was, partner, flipper] = [ownPartner(before), ownPartner(view), otherFlipper(view)];
  const whoFlips = flipper ? t().flips(flipper.name) : t().youFlip;
  if (!partner) {
    if (was && view.seat !== null) notices.notify(t().parted);
  } else if (partner.member !== was?.member) notices.notify(t().paired(partner.name));
  else if (view.phase === "countdown" && before.phase !== "countdown") notices.notify(whoFlips);
  else if (flipper?.member !== otherFlipper(before)?.member)
    notices.notify(partner.here ? whoFlips : t().wholeSeat(partner.name));
}

function whyUncounted({ cards, hasCall, cause }: Uncounted, view: View): string {
  const why =
    cause !== "table"
      ? cause
      : view.phase === "paused"
        ? "paused"
        : view.phase === "playing"
          ? "rotated"
          : "ended";
  const lost = [...cards.map(t().card), ...(hasCall ? [t().uncounted.call] : [])];
  return `${t().uncounted.cards(listOf(lost), lost.length)} ${t().uncounted[why]}`;
}
