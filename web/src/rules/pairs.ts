// Two people at one seat.
import type { PersonView, SeatView, View } from "../protocol/messages";

type Place = Pick<SeatView, "member" | "partner">;

/** A seat, or a line of a result, has that member as its person or as their partner. */
export const hasMember = (place: Place | undefined, member: number | null): boolean =>
  member !== null && (place?.member === member || place?.partner === member);

/** On the page, a pair's seat goes by both names. */
export const withPairsNamed = (view: View): View => ({
  ...view,
  seats: view.seats.map((each) =>
    each.pair ? { ...each, name: each.pair.map(({ name }) => name).join(" & ") } : each,
  ),
});

/** Whoever is at a seat: a pair, one person or a bot. */
export const peopleAt = (seat: SeatView): (PersonView | SeatView)[] => seat.pair ?? [seat];

/** The name, emblem, readiness and handicap that are one's own, and not the pair's. */
export function ownPerson(view: View): PersonView | SeatView | undefined {
  const seat = view.seats[view.seat ?? -1];
  return seat?.pair?.find(({ member }) => member === view.member) ?? seat;
}

export const ownPartner = ({ seats, seat, member }: View): PersonView | undefined =>
  seats[seat ?? -1]?.pair?.find((each) => each.member !== member);

export const holdsStock = ({ seats, seat, member }: View): boolean =>
  seats[seat ?? -1]?.stock_holder === member;

/** The partner, while the stock is theirs and they are here to flip it. */
export function otherFlipper(view: View): PersonView | undefined {
  const partner = ownPartner(view);
  return partner?.here && !holdsStock(view) ? partner : undefined;
}

export const emblemsOf = ({
  emblem,
  back,
  pair,
}: Pick<SeatView, "emblem" | "back"> & { pair?: { emblem: string }[] }) => ({
  emblem,
  back,
  partnersEmblem: pair?.[1]?.emblem,
});
