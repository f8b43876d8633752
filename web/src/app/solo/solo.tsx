// What a game against bots adds to a table: notes of its hands, the daily deal and challenges.
import { useEffect, useState } from "preact/hooks";
import type { Notes } from "../../device/notes";
import { addNotes, isReviewed } from "../../device/notes";
import { currentPath } from "../../device/site";
import { isSameTry, onSoloHistoryChange, soloHistory } from "../../device/solo-history";
import { BeatMyHand, Ghost, Reply, useChallenge } from "../../features/challenge/at-table";
import { noteTry } from "../../features/challenge/tries";
import { dateOfDeal, noteDay, notePar } from "../../features/daily/day";
import { DayResult, leadOfDay } from "../../features/daily/day-result";
import type { Result } from "../../protocol/messages";
import { leadOf } from "../../rules/result";
import type { AtTable } from "../../session/at-table";
import { Link } from "../../ui/link";
import { notices } from "../../ui/notices";
import * as css from "./solo.module.css";
import { t } from "./words";

/** What this game is, during a hand. */
export function SoloLabel({ view }: AtTable) {
  const challenge = useChallenge(view);
  if (!challenge && !dateOfDeal(view, view.seats)) return null;
  return (
    <p class={css.ghost}>
      {challenge ? <Ghost challenge={challenge} view={view} /> : t().dailyDeal}
    </p>
  );
}

/** Resolves to what went wrong, if anything. */
async function noteHand(path: string, { view, source }: AtTable, result: Result) {
  const seat = result.players.findIndex(({ member }) => member === view.member);
  const hand = (result.players[0]?.scores.length ?? 0) - 1;
  if (seat < 0) return;
  const note = { id: `${path}/${view.match}/${hand}`, at: Date.now(), lead: leadOf(result, seat) };
  const date = dateOfDeal(view, result.players);
  let problem: string | undefined;
  const keep = (notes: Partial<Notes>) =>
    addNotes(notes).catch(() => {
      problem = t().unsaved;
    });
  // If that cannot be read, the hand is noted again, which changes nothing or says why not.
  if (await isReviewed(note).catch(() => false)) return;
  await keep({ hands: [note] });
  const found = await source.review(view.match, hand, seat, !!date).catch(() => null);
  if (!found) return problem ?? t().unreviewed;
  const { moves_per_minute: pace, missed, level, par } = found;
  if (date && par) notePar(date, { path, match: view.match }, hand, par.lead);
  const misses = new Set(missed.map(({ card }) => card)).size;
  await keep({
    hands: [{ ...note, review: { pace, misses, level } }],
    puzzles: missed.flatMap(({ puzzle }) => (puzzle && puzzle.moves.length > 1 ? [puzzle] : [])),
  });
  return problem;
}

export function SoloNotes(at: AtTable) {
  const { view } = at;
  const challenge = useChallenge(view);
  useEffect(() => {
    noteDay(currentPath(), view);
    if (challenge && view.phase === "playing") noteTry(challenge, currentPath(), view.match);
    if (view.result?.ended)
      noteHand(currentPath(), at, view.result).then(
        (problem) => problem && notices.notify(problem),
      );
  }, [view.phase, view.era]);
  return null;
}

export function SoloResult(at: AtTable & { result: Result }) {
  const { view, result } = at;
  const [days, setDays] = useState(soloHistory().days);
  useEffect(() => onSoloHistoryChange(() => setDays(soloHistory().days)), []);
  const [challenge, date] = [useChallenge(view), dateOfDeal(view, result.players)];
  if (challenge)
    return (
      <section class={`panel ${css.solo}`}>
        <Reply {...at} challenge={challenge} />
      </section>
    );
  if (!date) return <BeatMyHand {...at} />;
  const day = days[date];
  if (!day) return null;
  const counts = isSameTry(day, { path: currentPath(), match: view.match });
  if (!counts) return <p class="small">{t().doesNotCount}</p>;
  if (!result.over) return <p class="small">{t().soFar(leadOfDay(day))}</p>;
  return (
    <section class={`panel ${css.solo}`}>
      <h2>{t().dailyDeal}</h2>
      <DayResult date={date} day={day} />
      <Link to="/daily" kind="button quiet">
        {t().calendar}
      </Link>
    </section>
  );
}
