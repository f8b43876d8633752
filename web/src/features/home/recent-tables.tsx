import { useSignal } from "@preact/signals";
import { isDate } from "../../device/dates";
import { deleteGame } from "../../device/games";
import { distinct } from "../../device/merging";
import { forgetSeat } from "../../device/seats";
import { dateAndTime, more, signed, t } from "../../i18n";
import { personalBests } from "../../session/bests";
import { Button, IconButton } from "../../ui/button";
import { Figures } from "../../ui/figures";
import { Link } from "../../ui/link";
import { useNotices } from "../../ui/notices";
import { useQuestion } from "../../ui/question";
import type { OwnTable, OwnTables } from "./own-tables";
import { playersOf } from "./own-tables";

// Of each kind, so that games against bots cannot push the family's table out of sight.
const [FIRST_WITH_PEOPLE, FIRST_WITH_BOTS] = [8, 4];

const isWithPeople = ({ code, deal }: OwnTable) => !!code && !deal;

export function RecentTables({ tables, isUnread, refresh }: OwnTables) {
  const [[ask, question], notices] = [useQuestion(), useNotices()];
  const showsAll = useSignal(false);
  const [bests, words] = [personalBests(), more().tables];
  const all = distinct(tables, ({ path }) => path);
  const first = [
    ...all.filter(isWithPeople).slice(0, FIRST_WITH_PEOPLE),
    ...all.filter((each) => !isWithPeople(each)).slice(0, FIRST_WITH_BOTS),
  ];
  const shown = showsAll.value ? all : all.filter((each) => first.includes(each));
  const remove = async ({ id, code }: OwnTable) => {
    if (code) forgetSeat(code);
    if (id) await deleteGame(id).catch(() => notices.notify(words.notDeleted));
    await refresh();
  };
  const askToRemove = (table: OwnTable) => {
    const kind = isWithPeople(table)
      ? words.withPeople
      : table.code
        ? words.onServer
        : words.onDevice;
    ask({ ...kind, act: () => remove(table) });
  };
  return (
    <section class="stack">
      {(all.length > 0 || isUnread) && <h2>{words.title}</h2>}
      {isUnread && (
        <>
          <p class="problem" role="alert">
            {words.unread}
          </p>
          <Button action="read-again" onClick={refresh}>
            {t().trouble.retry}
          </Button>
        </>
      )}
      <ul class="recent">
        {shown.map((table) => (
          <Row key={table.path} table={table} remove={() => askToRemove(table)} />
        ))}
      </ul>
      {shown.length < all.length && (
        <Button
          kind="quiet"
          action="all-tables"
          onClick={() => {
            showsAll.value = true;
          }}
        >
          {words.all(all.length)}
        </Button>
      )}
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
      {question}
    </section>
  );
}

function Row({ table, remove }: { table: OwnTable; remove: () => void }) {
  const [name, words] = [table.title || playersOf(table), more().tables];
  const facts = [
    isDate(table.deal) ? t().titles.daily : (table.code ?? t().offline.here),
    dateAndTime(table.at),
    table.totals && words.unfinished,
  ];
  return (
    <li>
      <Link to={table.path}>
        <span class="who">
          <bdi>{name}</bdi>
          <small>{facts.filter(Boolean).join(" · ")}</small>
        </span>
      </Link>
      <IconButton icon="bin" action="delete-game" onClick={remove}>
        {t().lobby.remove(name)}
      </IconButton>
    </li>
  );
}
