import { useState } from "preact/hooks";
import { deleteAnswers } from "../../device/answers";
import { isDate, middayOf } from "../../device/dates";
import { deleteGame } from "../../device/games";
import { distinct } from "../../device/merging";
import { forgetSeat } from "../../device/seats";
import { dateAndTime, shortDate, signed } from "../../i18n";
import { isShortCode } from "../../protocol/codes";
import { personalBests } from "../../session/bests";
import { Alert } from "../../ui/alert";
import { Button, IconButton } from "../../ui/button";
import { Figures } from "../../ui/figures";
import { Link } from "../../ui/link";
import { notices } from "../../ui/notices";
import { useQuestion } from "../../ui/question";
import { Who } from "../../ui/who";
import type { OwnTable, OwnTables } from "./own-tables";
import { playersOf } from "./own-tables";
import * as css from "./recent-tables.module.css";
import { t } from "./words";

// Of each kind, so that games against bots cannot push the family's table out of sight.
const [FIRST_WITH_PEOPLE, FIRST_WITH_BOTS] = [8, 4];

const isWithPeople = ({ code, deal }: OwnTable) => !!code && !deal;

export function RecentTables({ tables, isUnread, refresh }: OwnTables) {
  const [ask, question] = useQuestion();
  const [showsAll, setShowsAll] = useState(false);
  const bests = personalBests();
  const all = distinct(tables, ({ path }) => path);
  const first = [
    ...all.filter(isWithPeople).slice(0, FIRST_WITH_PEOPLE),
    ...all.filter((each) => !isWithPeople(each)).slice(0, FIRST_WITH_BOTS),
  ];
  const shown = showsAll ? all : all.filter((each) => first.includes(each));
  const remove = async ({ id, code }: OwnTable) => {
    if (code) forgetSeat(code);
    const deleting = id ? deleteGame(id) : code && !isShortCode(code) && deleteAnswers(code);
    await Promise.resolve(deleting).catch(() => notices.notify(t().tables.notDeleted));
    await refresh();
  };
  const askToRemove = (table: OwnTable) => {
    const { hosted, onDevice, withPeople, onServer } = t().tables;
    const [together, alone] = table.id ? [hosted, onDevice] : [withPeople, onServer];
    const kind = isWithPeople(table) ? together : alone;
    ask({ ...kind, act: () => remove(table) });
  };
  return (
    <section class="stack">
      {(all.length > 0 || isUnread) && <h2>{t().tables.title}</h2>}
      {isUnread && (
        <>
          <Alert>{t().gamesUnread}</Alert>
          <Button action="read-again" onClick={refresh}>
            {t().retry}
          </Button>
        </>
      )}
      <ul class={css.recent}>
        {shown.map((table) => (
          <Row key={table.path} table={table} remove={() => askToRemove(table)} />
        ))}
      </ul>
      {shown.length < all.length && (
        <Button kind="quiet" action="all-tables" onClick={() => setShowsAll(true)}>
          {t().tables.all(all.length)}
        </Button>
      )}
      {bests && <h2>{t().tables.bests}</h2>}
      {bests && (
        <Figures
          figures={[
            [signed(bests.hand), t().tables.bestHand],
            [`${bests.inCentre}`, t().tables.mostInCentre],
            [`${bests.wins}`, t().tables.wins],
          ]}
        />
      )}
      {question}
    </section>
  );
}

function Row({ table, remove }: { table: OwnTable; remove: () => void }) {
  const name = table.title || playersOf(table);
  const facts = [
    isDate(table.deal)
      ? `${t().dailyDeal}, ${shortDate(middayOf(table.deal).getTime())}`
      : table.id
        ? t().onThisDevice
        : isShortCode(table.code ?? "") && table.code,
    dateAndTime(table.at),
  ];
  return (
    <li>
      <Link to={table.path}>
        <Who name={name} facts={facts} />
        {(table.isUnfinished || table.totals) && (
          <b class={css.unfinished}>{t().tables.unfinished}</b>
        )}
      </Link>
      <IconButton icon="bin" action="delete-game" onClick={remove}>
        {t().remove(name)}
      </IconButton>
    </li>
  );
}
