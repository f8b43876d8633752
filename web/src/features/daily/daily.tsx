import { useSignal } from "@preact/signals";
import { DAILY_HANDS, dateOf } from "../../device/dates";
import { storedGames } from "../../device/games";
import { journal } from "../../device/journal";
import { heldSeats } from "../../device/seats";
import { more, t } from "../../i18n";
import { explainFailure } from "../../session/failures";
import type { Play } from "../../session/quick-start";
import { Page } from "../../ui/page";
import { PlayButton } from "../../ui/play-button";
import { useRepeat } from "../../ui/use-repeat";
import { useStored } from "../../ui/use-stored";
import { Calendar } from "./calendar";
import { dailyGame } from "./day";
import { DayResult } from "./day-result";

interface DailyProps {
  play: Play;
  goTo: (path: string) => void;
}

/** Where the day's first try can go on, if it can. Rejects if its game cannot be read. */
async function unfinishedPath(date: string): Promise<string | undefined> {
  const day = journal().days[date];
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

export function Daily({ play, goTo }: DailyProps) {
  const today = useSignal(dateOf());
  useRepeat(() => {
    today.value = dateOf();
  }, 5000);
  const start = () =>
    unfinishedPath(dateOf()).then(
      (path) => (path ? goTo(path) : play(dailyGame(dateOf())).catch(explainFailure)),
      () => more().tables.unread,
    );
  const stored = useStored(async () => ({ path: await unfinishedPath(today.value) }), today.value);
  if (!stored.found) return stored.instead;
  const [{ days }, words] = [journal(), more().daily];
  const [day, { path }] = [days[today.value], stored.found];
  const isOver = day && !path;
  return (
    <Page kind="wide">
      <div class="halves">
        <section class="panel">
          <p class="eyebrow">{new Date().toLocaleDateString(t().locale, { dateStyle: "full" })}</p>
          <h1>{t().titles.daily}</h1>
          <p>{words.what}</p>
          {isOver && <DayResult date={today.value} day={day} />}
          <PlayButton kind={isOver ? "quiet" : undefined} action="ready" start={start}>
            {isOver ? words.again : path ? t().offline.resume : t().botGame.play}
          </PlayButton>
        </section>
        <Calendar days={days} />
      </div>
    </Page>
  );
}
