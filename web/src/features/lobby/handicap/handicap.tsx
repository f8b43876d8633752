// The one way to make the game easier for someone.
import { useState } from "preact/hooks";
import { peopleAt } from "../../../rules/pairs";
import { termsOf } from "../../../rules/terms";
import type { AtTable } from "../../../session/at-table";
import { lazy, Optional } from "../../../ui/lazy";
import { HandicapSelect } from "../../../widgets/handicap-select";
import { handicapInWords } from "../../../widgets/house-summary";
import { t } from "../words";

const Figures = lazy(() => import("./figures"), "Figures", Optional);

export function Handicap({ seat, ...at }: AtTable & { seat: number }) {
  const { session, view } = at;
  const [isOpen, setOpen] = useState(false);
  const each = view.seats[seat];
  if (!each) return null;
  const people = peopleAt(each).filter(
    ({ member }) => member !== null && (view.is_host || member === view.member),
  );
  const [terms, says] = [termsOf(view.rules, seat), t().ruleSays];
  const figures = [
    says.nerts_size(terms.nerts_size),
    says.penalty(terms.penalty),
    says.flip(terms.flip),
    terms.bonus > 0 && says.bonus(terms.bonus),
    each.comfort && t().withHints,
  ]
    .filter(Boolean)
    .join(" · ");
  return (
    <div data-handicap={seat}>
      {people.map(({ member, name, comfort }) => (
        <HandicapSelect
          key={member}
          whose={people.length > 1 ? name : undefined}
          comfort={comfort}
          isCustom={!each.comfort && !!handicapInWords(view.rules, seat)}
          choose={(comfort) => session.send({ type: "set_comfort", comfort, member })}
        />
      ))}
      {view.is_host ? (
        <details class="small" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary>{figures}</summary>
          {isOpen && <Figures {...at} seat={seat} />}
        </details>
      ) : (
        <p class="small">{figures}</p>
      )}
    </div>
  );
}
