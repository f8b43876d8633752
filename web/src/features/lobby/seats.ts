import type { SeatView } from "../../protocol/messages";
import { isGuest, isPoor } from "../../rules/view";
import type { AtTable } from "../../session/at-table";
import { t } from "./words";

const FIRST_LEVEL = 2;

export function addBot({ session, view }: AtTable): void {
  const level = view.seats.filter(({ bot }) => bot).at(-1)?.level ?? FIRST_LEVEL;
  session.send({ type: "add_bot", level });
}

export function tagsOf({ session, view, second }: AtTable, each: SeatView, seat: number) {
  const lag = session.lags.value[seat] ?? 0;
  const owner = view.members.find(({ member }) => member === each.owner);
  const isAway = each.away && seat !== view.seat;
  return [
    seat === view.seat && !second && t().you,
    seat === view.host && !second && t().host,
    ...(each.pair ?? []).map(({ name, here }) => !here && !isAway && `${name}: ${t().away}`),
    isGuest(view, each.member) && t().guest,
    owner && t().inPlaceOf(owner.name),
    view.rules.teams.length > 0 && t().team(view.rules.teams[seat] ?? 0),
    each.learning && t().learning,
    each.comfort && t().comforts[each.comfort].toLowerCase(),
    each.leaving ? t().leaving : isAway && t().away,
    !each.level && !isAway && isPoor(lag) && t().lagShort(lag),
    each.level &&
      (each.bot ? `${t().bot} · ${t().level(each.level).toLowerCase()}` : t().standingIn),
  ];
}
