import { useState } from "preact/hooks";
import { DAILY_HANDS, middayOf } from "../../device/dates";
import { storedGames } from "../../device/games";
import { heldSeats } from "../../device/seats";
import { soloHistory } from "../../device/solo-history";
import { language } from "../../i18n";
import { explainFailure } from "../../session/failures";
import { ownRung } from "../../session/ladder";
import type { Play } from "../../session/quick-start";
import { Page } from "../../ui/page";
import { PlayButton } from "../../ui/play-button";
import { useRouting } from "../../ui/routing";
import { nameOfLevel } from "../../widgets/characters/character";
import { useAnswer } from "../../widgets/use-answer";
import { useToday } from "../../widgets/use-today";
import { Calendar } from "./calendar";
import type { DailyDeal } from "./day";
import { dailyGame, FIXED_LEVEL, firstTryAt } from "./day";
import { DayResult } from "./day-result";
import { t } from "./words";

/** Where the day's first try can go on, if it can. Rejects if its game cannot be read. */
async function unfinishedPath(deal: DailyDeal): Promise<string | undefined> {
  const day = firstTryAt(deal);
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
  const today = useToday();
  const [chosen, choose] = useState<string | null>(null);
  const date = chosen ?? today;
  const history = soloHistory();
  const rung = history.rungDays[date]?.level ?? ownRung();
  const common = { date, play, isLate: date < today };
  return (
    <Page kind="wide">
      <div class="halves">
        <section class="panel">
          <p class="eyebrow">
            {middayOf(date).toLocaleDateString(language.value.locale, { dateStyle: "full" })}
          </p>
          <h1>{t().dailyDeal}</h1>
          <p>{t().what}</p>
          <DaysGame {...common} level={FIXED_LEVEL} />
          {rung !== FIXED_LEVEL && (
            <>
              <h2>{t().ownRung}</h2>
              <p>{t().ownRungWhat(nameOfLevel(rung))}</p>
              <DaysGame {...common} level={rung} />
            </>
          )}
        </section>
        <Calendar {...history} chosen={date} choose={(to) => choose(to === today ? null : to)} />
      </div>
    </Page>
  );
}

function DaysGame({ play, isLate, ...deal }: DailyDeal & { play: Play; isLate: boolean }) {
  const { goTo } = useRouting();
  const start = () =>
    unfinishedPath(deal).then(
      (path) => (path ? goTo(path) : play(dailyGame(deal)).catch(explainFailure)),
      () => t().gamesUnread,
    );
  const stored = useAnswer(async () => ({ path: await unfinishedPath(deal) }), [deal.date]);
  if (!stored) return null;
  const [day, isFixed] = [firstTryAt(deal), deal.level === FIXED_LEVEL];
  const canGoOn = typeof stored === "string" || !!stored.path;
  const isOver = day && !canGoOn;
  const begin = !isFixed
    ? t().playRival(nameOfLevel(deal.level))
    : isLate
      ? t().playLate
      : t().play;
  return (
    <>
      {isOver && <DayResult date={deal.date} day={day} />}
      <PlayButton
        kind={isOver ? "quiet" : isFixed ? undefined : "large"}
        action={isFixed ? "ready" : "own-rung"}
        start={start}
      >
        {isOver ? t().again : canGoOn ? t().resume : begin}
      </PlayButton>
    </>
  );
}
