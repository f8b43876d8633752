import { useState } from "preact/hooks";
import { DAILY_HANDS, dateOf } from "../../device/dates";
import { storedGames } from "../../device/games";
import { heldSeats } from "../../device/seats";
import { soloHistory } from "../../device/solo-history";
import { language } from "../../i18n";
import { explainFailure } from "../../session/failures";
import type { Play } from "../../session/quick-start";
import { Page } from "../../ui/page";
import { PlayButton } from "../../ui/play-button";
import { useRouting } from "../../ui/routing";
import { useRepeat } from "../../ui/use-repeat";
import { useStored } from "../../widgets/use-stored";
import { Calendar } from "./calendar";
import { dailyGame } from "./day";
import { DayResult } from "./day-result";
import { t } from "./words";

/** Where the day's first try can go on, if it can. Rejects if its game cannot be read. */
async function unfinishedPath(date: string): Promise<string | undefined> {
  const day = soloHistory().days[date];
  if (!day || day.leads.length === DAILY_HANDS) return;
  const paths = day.path.startsWith("/game/")
    ? (await storedGames())
        .filter(({ summary }) => summary.is_unfinished)
        .map(({ id }) => `/game/${id}`)
    : heldSeats()
        .filter(({ totals }) => totals)
        .map(({ code }) => `/t/${code}`);
  return paths.find((path) => path === day.path);
}

export function Daily({ play }: { play: Play }) {
  const { goTo } = useRouting();
  const [today, setToday] = useState(dateOf());
  useRepeat(() => setToday(dateOf()), 5000);
  const start = () =>
    unfinishedPath(dateOf()).then(
      (path) => (path ? goTo(path) : play(dailyGame(dateOf())).catch(explainFailure)),
      () => t().gamesUnread,
    );
  const stored = useStored(async () => ({ path: await unfinishedPath(today) }), today);
  if (!stored.found) return stored.instead;
  const { days } = soloHistory();
  const [day, { path }] = [days[today], stored.found];
  const isOver = day && !path;
  return (
    <Page kind="wide">
      <div class="halves">
        <section class="panel">
          <p class="eyebrow">
            {new Date().toLocaleDateString(language.value.locale, { dateStyle: "full" })}
          </p>
          <h1>{t().dailyDeal}</h1>
          <p>{t().what}</p>
          {isOver && <DayResult date={today} day={day} />}
          <PlayButton kind={isOver ? "quiet" : undefined} action="ready" start={start}>
            {isOver ? t().again : path ? t().resume : t().play}
          </PlayButton>
        </section>
        <Calendar days={days} />
      </div>
    </Page>
  );
}
