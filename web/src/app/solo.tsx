// What a game against bots adds to a table: the journal, the daily deal and challenges.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { addToJournal, journal, onJournalChange } from "../device/journal";
import { currentPath } from "../device/site";
import { BeatMyHand, Ghost, Reply, useChallenge } from "../features/challenge/at-table";
import { noteTry } from "../features/challenge/tries";
import { dateOfDeal, noteDay } from "../features/daily/day";
import { DayResult, leadOfDay } from "../features/daily/day-result";
import { more, t } from "../i18n";
import type { Result } from "../protocol/messages";
import { leadOf } from "../rules/result";
import type { AtTable } from "../session/at-table";
import { Link } from "../ui/link";

/** What this game is, during a hand. */
export function SoloLabel({ view }: AtTable) {
  const challenge = useChallenge(view);
  if (challenge) return <Ghost challenge={challenge} view={view} />;
  const isDaily = dateOfDeal(view, view.seats);
  return isDaily ? <p class="ghost">{t().titles.daily}</p> : null;
}

async function noteHand(path: string, { view, source }: AtTable, result: Result): Promise<void> {
  const seat = result.players.findIndex(({ member }) => member === view.member);
  const hand = (result.players[0]?.scores.length ?? 0) - 1;
  const id = `${path}/${view.match}/${hand}`;
  if (seat < 0 || journal().hands.some((each) => each.id === id && each.review)) return;
  const [note, date] = [
    { id, at: Date.now(), lead: leadOf(result, seat) },
    dateOfDeal(view, result.players),
  ];
  addToJournal({ hands: [note] });
  const {
    moves_per_minute: pace,
    missed,
    level,
    par,
  } = await source.review(view.match, hand, seat, !!date);
  const misses = new Set(missed.map(({ card }) => card)).size;
  addToJournal({
    hands: [{ ...note, review: { pace, misses, level } }],
    puzzles: missed
      .flatMap(({ puzzle }) => (puzzle && puzzle.moves.length > 1 ? [puzzle] : []))
      .slice(0, 2),
    days:
      date && par
        ? { [date]: { path, match: view.match, leads: [], pars: { [hand]: par.lead } } }
        : {},
  });
}

export function SoloNotes(at: AtTable) {
  const { view } = at;
  const challenge = useChallenge(view);
  useEffect(() => {
    noteDay(currentPath(), view);
    if (challenge && view.phase === "playing") noteTry(challenge, currentPath(), view.match);
    // A review that fails leaves the hand with its lead alone.
    if (view.result?.ended) noteHand(currentPath(), at, view.result).catch(() => {});
  }, [view.phase, view.era]);
  return null;
}

export function SoloResult(at: AtTable & { result: Result }) {
  const { view, result } = at;
  const days = useSignal(journal().days);
  useEffect(
    () =>
      onJournalChange(() => {
        days.value = journal().days;
      }),
    [],
  );
  const [challenge, date] = [useChallenge(view), dateOfDeal(view, result.players)];
  if (challenge) return <Reply {...at} challenge={challenge} />;
  if (!date) return <BeatMyHand {...at} />;
  const day = days.value[date];
  if (!day) return null;
  const counts = day.path === currentPath() && day.match === view.match;
  if (!counts) return <p class="small">{more().daily.doesNotCount}</p>;
  if (!result.over) return <p class="small">{more().daily.soFar(leadOfDay(day))}</p>;
  return (
    <section class="panel solo">
      <h2>{t().titles.daily}</h2>
      <DayResult date={date} day={day} />
      <Link to="/daily" kind="button quiet">
        {more().daily.calendar}
      </Link>
    </section>
  );
}
