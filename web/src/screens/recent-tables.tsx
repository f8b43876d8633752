import { language, t } from "../i18n";
import { heldSeats } from "../net/seats";
import { Link } from "./parts";

const MOST_SHOWN = 5;

export function RecentTables() {
  const seats = heldSeats().slice(0, MOST_SHOWN);
  if (!seats.length) return null;
  const day = (at: number) =>
    new Date(at).toLocaleDateString(language.value, { day: "numeric", month: "short" });
  return (
    <section>
      <h2>{t().home.recent}</h2>
      <ul class="recent">
        {seats.map(({ code, players, at }) => (
          <li key={code}>
            <Link to={`/t/${code}`}>
              <span class="code">{code}</span>
              <bdi>{players.join(", ")}</bdi>
              <span class="small">{day(at)}</span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
