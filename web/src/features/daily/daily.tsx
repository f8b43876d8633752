import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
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
import { Calendar } from "./calendar";
import { dailyGame } from "./day";
import { DayResult } from "./day-result";

interface DailyProps {
  play: Play;
  goTo: (path: string) => void;
}

/** Where the day's first try can go on, if it can. */
async function unfinishedPath(date: string): Promise<string | undefined> {
  const day = journal().days[date];
  if (!day || day.leads.length === DAILY_HANDS) return;
  const games = await storedGames().catch(() => []);
  return [
    ...games.filter(({ summary }) => summary.is_unfinished).map(({ id }) => `/game/${id}`),
    ...heldSeats()
      .filter(({ totals }) => totals)
      .map(({ code }) => `/t/${code}`),
  ].find((path) => path === day.path);
}

export function Daily({ play, goTo }: DailyProps) {
  const today = useSignal(dateOf());
  const state = useSignal<{ path?: string } | null>(null);
  useRepeat(() => {
    today.value = dateOf();
  }, 5000);
  const start = async () => {
    const path = await unfinishedPath(dateOf());
    return path ? goTo(path) : play(dailyGame(dateOf())).catch(explainFailure);
  };
  useEffect(() => {
    unfinishedPath(today.value).then((path) => {
      state.value = { path };
    });
  }, [today.value]);
  if (!state.value) return null;
  const [{ days }, words] = [journal(), more().daily];
  const [day, { path }] = [days[today.value], state.value];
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
