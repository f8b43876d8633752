// For the operator: the server's tables, since at a new address this browser knows none of them.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { heldSeats } from "../../device/seats";
import { listOf, shortDate } from "../../i18n";
import type { StoredTables } from "../../protocol/messages";
import { explainFailure, HttpError } from "../../session/failures";
import { storedTables } from "../../session/server/api";
import { Button } from "../../ui/button";
import { Link } from "../../ui/link";
import * as css from "./home.module.css";
import { t } from "./words";

export function ServerTables({ operatorKey }: { operatorKey: string }) {
  const found = useSignal<StoredTables>({ tables: [], more: false });
  const problem = useSignal("");
  const fetchMore = async () => {
    const { tables } = found.value;
    try {
      const next = await storedTables(operatorKey, tables.length);
      [found.value, problem.value] = [{ ...next, tables: [...tables, ...next.tables] }, ""];
    } catch (error) {
      // Home must open offline, and with a key that is no longer the server's.
      const isFault = error instanceof HttpError && error.status !== 403;
      if (isFault || tables.length) problem.value = explainFailure(error);
    }
  };
  useEffect(() => {
    fetchMore();
  }, []);
  const others = found.value.tables.filter(({ code }) => heldSeats().every((s) => s.code !== code));
  if (!others.length && !found.value.more && !problem.value) return null;
  return (
    <section class="stack">
      <h2>{t().serverTables.title}</h2>
      <ul class={css.openTables}>
        {others.map(({ code, name, members, played_at }) => (
          <li key={code} data-stored={code}>
            <Link to={`/t/${code}`}>
              <span class="who">
                <bdi>{name || listOf(members)}</bdi>
                {name && <small translate={false}>{listOf(members)}</small>}
                <small>{`${shortDate(1000 * played_at)} · ${code}`}</small>
              </span>
              <span class="button">{t().serverTables.open}</span>
            </Link>
          </li>
        ))}
      </ul>
      {problem.value && <p class="problem">{problem.value}</p>}
      {found.value.more && (
        <Button kind="quiet" action="more-tables" onClick={fetchMore}>
          {t().serverTables.older}
        </Button>
      )}
    </section>
  );
}
