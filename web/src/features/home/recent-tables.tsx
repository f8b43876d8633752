import { heldSeats } from "../../device/seats";
import { shortDate, signed, t } from "../../i18n";
import { personalBests } from "../../session/bests";
import { Figures } from "../../ui/figures";
import { Link } from "../../ui/link";

const MOST_SHOWN = 8;

export function RecentTables() {
  const seats = heldSeats().slice(0, MOST_SHOWN);
  const [bests, words] = [personalBests(), t().home];
  if (!seats.length && !bests) return null;
  return (
    <section class="stack">
      {seats.length > 0 && <h2>{words.recent}</h2>}
      <ul class="recent">
        {seats.map(({ code, players, title, at }) => (
          <li key={code}>
            <Link to={`/t/${code}`}>
              <span class="code" translate={false}>
                {code}
              </span>
              <bdi>{title || players.join(", ")}</bdi>
              <span class="small">{shortDate(at)}</span>
            </Link>
          </li>
        ))}
      </ul>
      {bests && <h2>{words.bests}</h2>}
      {bests && (
        <Figures
          figures={[
            [signed(bests.hand), words.bestHand],
            [`${bests.inCentre}`, words.mostInCentre],
            [`${bests.wins}`, words.wins],
          ]}
        />
      )}
    </section>
  );
}
