// What a game against bots adds to a table: notes of its hands, the daily deal and challenges.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { middayOf } from "../../device/dates";
import type { Notes } from "../../device/notes";
import { addNotes, isReviewed } from "../../device/notes";
import { currentPath } from "../../device/site";
import { isSameTry, onSoloHistoryChange, soloHistory } from "../../device/solo-history";
import { noteTry, numberOfTry } from "../../device/tries";
import {
  BeatMyHand,
  Ghost,
  isOnItsTerms,
  Reply,
  useChallenge,
} from "../../features/challenge/at-table";
import type { DailyDeal } from "../../features/daily/day";
import { dailyDealAt, firstTryAt, noteDay, notePar } from "../../features/daily/day";
import { DayResult, leadOfDay } from "../../features/daily/day-result";
import { ready } from "../../features/lobby/ready-bar.module.css";
import { shortDate } from "../../i18n";
import type { Result, View } from "../../protocol/messages";
import { leadOf } from "../../rules/result";
import type { AtTable } from "../../session/at-table";
import { explainFailure } from "../../session/failures";
import { hasBeatenRival, ladderGame, noteLadder, ownRung, rungOf } from "../../session/ladder";
import type { Play } from "../../session/quick-start";
import { Button } from "../../ui/button";
import { Link } from "../../ui/link";
import { notices } from "../../ui/notices";
import { nameOfLevel, Portrait, styleOfLevel } from "../../widgets/characters/character";
import * as css from "./solo.module.css";
import { t } from "./words";

/** Which day, and which try. */
function describeDaily(deal: DailyDeal, { match }: View): string {
  const [at, first] = [{ path: currentPath(), match }, firstTryAt(deal)];
  const number = numberOfTry({ deal: deal.date, hand: 1 }, at);
  const isPractice = !!first && !isSameTry(first, at);
  const day = shortDate(middayOf(deal.date).getTime());
  return t().whichTry(day, Math.max(number, isPractice ? 2 : 1), isPractice);
}

/** What this game is, during a hand. */
export function SoloLabel({ view }: AtTable) {
  const [challenge, daily] = [useChallenge(view), dailyDealAt(view)];
  const hasGhost = challenge && isOnItsTerms(challenge, view);
  if (!hasGhost && !daily) return null;
  return (
    <p class={css.ghost}>
      {hasGhost ? <Ghost challenge={challenge} view={view} /> : daily && describeDaily(daily, view)}
    </p>
  );
}

/** A challenge is won or lost against its sender, whatever the bots did. */
export function UnlessChallenge(props: {
  view: View;
  instead?: string;
  children: ComponentChildren;
}) {
  return <>{useChallenge(props.view) ? props.instead : props.children}</>;
}

/** Resolves to what went wrong, if anything. */
async function noteHand(path: string, { view, source }: AtTable, result: Result) {
  const seat = result.players.findIndex(({ member }) => member === view.member);
  const hand = (result.players[0]?.scores.length ?? 0) - 1;
  if (seat < 0) return;
  const note = { id: `${path}/${view.match}/${hand}`, at: Date.now(), lead: leadOf(result, seat) };
  const daily = dailyDealAt(view);
  let problem: string | undefined;
  const keep = (notes: Partial<Notes>) =>
    addNotes(notes).catch(() => {
      problem = t().unsaved;
    });
  // If that cannot be read, the hand is noted again, which changes nothing or says why not.
  if (await isReviewed(note).catch(() => false)) return;
  await keep({ hands: [note] });
  const found = await source.review(view.match, hand, seat, true).catch(() => null);
  if (!found) return problem ?? t().unreviewed;
  const { moves_per_minute: pace, missed, slips, level, par, account } = found;
  if (daily && par) notePar(daily, { path, match: view.match }, hand, par.lead);
  const misses = new Set([...missed, ...slips].map(({ card }) => card)).size;
  await keep({
    hands: [{ ...note, review: { pace, misses, level, ...(account && { account }) } }],
    puzzles: missed.flatMap(({ puzzle }) => (puzzle && puzzle.moves.length > 1 ? [puzzle] : [])),
  });
  return problem;
}

export function SoloNotes(at: AtTable) {
  const { view } = at;
  const challenge = useChallenge(view);
  useEffect(() => {
    noteDay(currentPath(), view);
    if (challenge && view.phase === "playing")
      noteTry(challenge, { path: currentPath(), match: view.match });
    noteLadder(view);
    if (view.result?.ended)
      noteHand(currentPath(), at, view.result).then(
        (problem) => problem && notices.notify(problem),
      );
  }, [view.phase, view.era]);
  return null;
}

export function SoloResult(at: AtTable & { result: Result }) {
  const { view, result } = at;
  const [, setHistory] = useState(soloHistory());
  useEffect(() => onSoloHistoryChange(() => setHistory(soloHistory())), []);
  const [challenge, daily, rung] = [useChallenge(view), dailyDealAt(view), rungOf(view)];
  if (challenge)
    return (
      <section class={`panel ${css.solo}`}>
        <Reply {...at} challenge={challenge} />
      </section>
    );
  if (rung && result.over) return <LadderResult view={view} rung={rung} />;
  if (!daily) return <BeatMyHand {...at} />;
  const day = firstTryAt(daily);
  if (!day) return null;
  const counts = isSameTry(day, { path: currentPath(), match: view.match });
  if (!counts) return <p class="small">{`${describeDaily(daily, view)}. ${t().doesNotCount}`}</p>;
  if (!result.over) return <p class="small">{t().soFar(leadOfDay(day))}</p>;
  return (
    <section class={`panel ${css.solo}`}>
      <h2>{describeDaily(daily, view)}</h2>
      <DayResult date={daily.date} day={day} />
      <Link to="/daily" kind="button quiet">
        {t().calendar}
      </Link>
    </section>
  );
}

function LadderResult({ view, rung }: { view: View; rung: number }) {
  if (!hasBeatenRival(view)) return null;
  const next = ownRung();
  return (
    <p class={css.rival} data-ladder>
      <Portrait level={next} />
      {rung === next
        ? t().allBeaten
        : `${t().hasBeaten(nameOfLevel(rung))} ${t().nextRival(nameOfLevel(next))}. ${styleOfLevel(next)}`}
    </p>
  );
}

/** After a match on the ladder, it is against the next rival. */
export function NewGame({ view, play }: { view: View; play: Play }) {
  const isOnLadder = !!rungOf(view);
  const start = () =>
    play(isOnLadder ? ladderGame() : {}).catch((error) => notices.notify(explainFailure(error)));
  return (
    <Button kind={`primary large ${ready}`} action="new-deal" onClick={start}>
      {isOnLadder ? t().playRival(nameOfLevel(ownRung())) : t().newDeal}
    </Button>
  );
}
