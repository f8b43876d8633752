// Pairing up and parting.
import { listOf } from "../../../i18n";
import type { SeatView, View } from "../../../protocol/messages";
import { holdsStock, ownPartner } from "../../../rules/pairs";
import { isBetweenMatches, namesInLine } from "../../../rules/view";
import type { AtTable } from "../../../session/at-table";
import { Button } from "../../../ui/button";
import { Select } from "../../../ui/select";
import { Emblem } from "../../../widgets/emblem";
import { StockButton } from "../../../widgets/stock/stock-button";
import * as css from "./partners.module.css";
import { t } from "./words";

const FEWEST_FOR_A_DRAW = 4;

const isBetweenHands = (view: View) => isBetweenMatches(view) || view.phase === "scored";

const isAlone = ({ bot, pair, leaving, away }: SeatView) => !(bot || pair || leaving || away);

/** One's own partner, or those whom one could join. */
export function Partners(at: AtTable) {
  const { session, view } = at;
  if (!isBetweenHands(view) || view.member === null || view.deal) return null;
  const partner = ownPartner(view);
  // Someone with points of their own would have to leave them.
  const mayJoin = !partner && (view.seat === null || isBetweenMatches(view));
  const free = view.seats.filter((each, seat) => mayJoin && seat !== view.seat && isAlone(each));
  const people = view.members.filter(({ here }) => here).length;
  const mayDraw = view.is_host && isBetweenMatches(view) && people >= FEWEST_FOR_A_DRAW;
  const unseated = namesInLine(view);
  if (!partner && !free.length && !mayDraw) return null;
  const pairUp = (player: number | null) => () => session.send({ type: "pair_up", player });
  return (
    <section class={css.partners} data-partners>
      {unseated.length > 0 && isBetweenMatches(view) && (
        <p class={css.unseated}>{t().unseated(listOf(unseated))}</p>
      )}
      {partner && <p>{t().withWhom(partner.name, holdsStock(view))}</p>}
      {free.length > 0 && <p>{t().offer}</p>}
      <div class="row">
        {free.map(({ player, name, emblem, back }) => (
          <Button key={player} action="pair-up" onClick={pairUp(player)}>
            <Emblem name={emblem} back={back} />
            <bdi>{name}</bdi>
          </Button>
        ))}
        <StockButton {...at} />
        {partner && (
          <Button kind="quiet" action="part" onClick={pairUp(null)}>
            {t().part}
          </Button>
        )}
        {mayDraw && (
          <Button
            kind="quiet"
            icon="people"
            action="draw-partners"
            onClick={() => session.send({ type: "draw_partners" })}
          >
            {t().draw}
          </Button>
        )}
      </div>
    </section>
  );
}

/** For the host: who shares another person's seat. */
export function PartnerSelect({ session, view, each }: AtTable & { each: SeatView }) {
  const others = view.members.filter(
    ({ member, here }) => member === each.partner || (here && member !== each.member),
  );
  if (each.bot || !isBetweenHands(view)) return null;
  const choose = (place: number) => {
    const member = others[place - 1]?.member;
    if (each.partner !== null) session.send({ type: "pair", member: each.partner, player: null });
    if (member !== undefined) session.send({ type: "pair", member, player: each.player });
  };
  return (
    <label class="switch">
      {t().partner}
      <Select
        name="partner"
        options={[t().nobody, ...others.map(({ name }) => name)]}
        chosen={1 + others.findIndex(({ member }) => member === each.partner)}
        choose={choose}
      />
    </label>
  );
}
