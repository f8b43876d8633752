import { holdsStock, ownPartner } from "../../rules/pairs";
import type { AtTable } from "../../session/at-table";
import { Button } from "../../ui/button";
import { t } from "./words";

/** For one of a pair, between hands. */
export function StockButton({ session, view }: AtTable) {
  const partner = ownPartner(view);
  if (!partner || view.member === null) return null;
  const member = holdsStock(view) ? partner.member : view.member;
  return (
    <Button
      icon="undo"
      action="swap-stock"
      onClick={() => session.send({ type: "swap_stock", member })}
    >
      {holdsStock(view) ? t().giveStock(partner.name) : t().takeStock}
    </Button>
  );
}
