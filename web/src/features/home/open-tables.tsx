import { useSignal } from "@preact/signals";
import { heldSeats } from "../../device/seats";
import { listOf } from "../../i18n";
import type { Listing } from "../../protocol/messages";
import { listedTables } from "../../session/server/api";
import { Link } from "../../ui/link";
import { useRepeat } from "../../ui/use-repeat";
import * as css from "./home.module.css";
import { t } from "./words";

const LOOK_MS = 3000;
const MOST_SHOWN = 12;

export function OpenTables() {
  const tables = useSignal<Listing[]>([]);
  useRepeat(async () => {
    tables.value = await listedTables().catch(() => []);
  }, LOOK_MS);
  if (!tables.value.length) return null;
  return (
    <section class="stack">
      <h2>{t().openTables}</h2>
      <ul class={css.openTables}>
        {tables.value.slice(0, MOST_SHOWN).map((table) => (
          <li key={table.code} data-listed={table.code}>
            <Link to={`/t/${table.code}`}>
              <span class="who">
                <bdi>{table.name || listOf(table.players) || t().tableCode(table.code)}</bdi>
                {table.name && <small translate={false}>{listOf(table.players)}</small>}
                <small>{stateOf(table)}</small>
              </span>
              <span class="button primary">{wayInto(table)}</span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

function wayInto({ code, locked }: Listing): string {
  if (heldSeats().some((seat) => seat.code === code)) return t().goBack;
  return locked ? t().knock : t().join;
}

function stateOf({ free_seats, in_match }: Listing): string {
  const seats = free_seats ? t().freeSeats(free_seats) : t().botsSeat;
  return in_match ? `${seats} · ${t().inMatch}` : seats;
}
