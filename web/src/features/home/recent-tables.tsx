import { heldSeats } from "../../device/seats";
import { shortDate, signed, t } from "../../i18n";
import { personalBests } from "../../session/bests";
import { Figures } from "../../ui/figures";
import { Link } from "../../ui/link";

const MOST_SHOWN = 8;

export function RecentTables() {
  const seats = heldSeats().slice(0, MOST_SHOWN);
  if (!seats.length) return null;
  const [bests, words] = [personalBests(), t().home];
  return (
    <section class="stack">
      <h2>{t().home.recent}</h2>
      <ul class="recent">
        {seats.map(({ code, players, at }) => (
          <li key={code}>
            <Link to={`/t/${code}`}>
              <span class="code">{code}</span>
              <bdi>{players.join(", ")}</bdi>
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
