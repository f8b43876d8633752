// A challenge at the table: the ghost during the hand, and the links after it.
import { useMemo, useState } from "preact/hooks";
import { settings } from "../../device/settings";
import { addressOf, currentPath } from "../../device/site";
import { soloHistory } from "../../device/solo-history";
import { noteTry } from "../../device/tries";
import { signed } from "../../i18n";
import type { Result, Rules, View } from "../../protocol/messages";
import { STANDARD_RULES } from "../../protocol/messages";
import { differences, hasHandicaps } from "../../rules/house";
import { scoreOf } from "../../rules/position";
import type { RecordedHand } from "../../rules/record/hand";
import { timeline } from "../../rules/record/timeline";
import { NO_HANDICAP, termsOf } from "../../rules/terms";
import type { AtTable } from "../../session/at-table";
import { explainFailure } from "../../session/failures";
import { Dialog } from "../../ui/dialog";
import { Link } from "../../ui/link";
import { PlayButton } from "../../ui/play-button";
import { Sendable } from "../../ui/sendable";
import { shortName } from "../../ui/short-names";
import { useRepeat } from "../../ui/use-repeat";
import { OwnNameField } from "../../widgets/own-name-field";
import { ReachNote } from "../../widgets/reach-note";
import * as css from "./challenge.module.css";
import type { Attempt, Challenge } from "./link";
import { decode, encode, signedBy } from "./link";
import { SideBySide } from "./side-by-side";
import { t } from "./words";

// Some chat apps split a longer one.
const LONGEST_SAFE_LINK = 249;

/** The one that this table was started from. */
export function useChallenge({ deal, deal_from, rules }: View): Challenge | undefined {
  return useMemo(() => {
    const accepted = soloHistory().challenges.flatMap((text) => decode(text) ?? []);
    return accepted
      .reverse()
      .find((each) => each.deal === deal && each.hand === deal_from && rules.hands === 1);
  }, [deal, rules.hands]);
}

/** From the lobby, a player could change the rules, their handicap or the bots. */
export function isOnItsTerms(challenge: Challenge, { rules, result, seats }: View): boolean {
  const { handicaps = [], ...options } = challenge.rules;
  const sent = {
    ...STANDARD_RULES,
    ...options,
    hands: 1,
    handicaps: handicaps.map((each) => ({ ...NO_HANDICAP, ...each })),
  } as Rules;
  const players = result?.players ?? seats;
  const described = (each: Rules) =>
    JSON.stringify([differences(each), each.teams, players.map((_, seat) => termsOf(each, seat))]);
  const levels = players.map(({ level }) => level);
  return (
    described(sent) === described(result?.rules ?? rules) && `${levels}` === `,${challenge.bots}`
  );
}

export function Ghost({ challenge: { from, ghost }, view }: { challenge: Challenge; view: View }) {
  const beganAt = useMemo(() => performance.now() - (view.hand_ms ?? 0), [view.era]);
  const passed = () =>
    ghost.filter(([tenths]) => 100 * tenths <= performance.now() - beganAt).length;
  const [count, setCount] = useState(passed());
  useRepeat(() => setCount(passed()), 200);
  const [, nerts = 0, score = 0] = ghost[Math.max(0, count - 1)] ?? [];
  return (
    <>
      <bdi>{from.name === view.seats[0]?.name ? t().sender : shortName(from.name, [], 10)}</bdi>
      <span class="unseen">{t().cardCounts.nerts}</span>
      <i>{nerts}</i>
      <b>{signed(score)}</b>
    </>
  );
}

function ghostOf(hand: RecordedHand): Challenge["ghost"] {
  const ghost: Challenge["ghost"] = [];
  for (const { ms, position } of timeline(hand)) {
    const [own, [, nerts, score] = []] = [position.seats[0], ghost.at(-1)];
    const now = own && scoreOf(own, hand.rules, 0);
    if (own && now !== undefined && (own.nerts !== nerts || now !== score))
      ghost.push([Math.round(ms / 100), own.nerts, now]);
  }
  return ghost;
}

function attemptIn({ players: [own] }: Result, view: View, tries = view.match): Attempt {
  const { name = "", scores = [], played = 0, nerts = 0 } = own ?? {};
  return {
    name,
    score: scores.at(-1) ?? 0,
    centre: played ?? 0,
    nerts,
    ms: view.hand_ms ?? 0,
    ...(tries > 1 && { tries }),
  };
}

/** What decides one hand, as a link carries it. */
function termsOfHand({ rules }: Result): Challenge["rules"] {
  const {
    target: _target,
    hands: _hands,
    hands_to_win: _wins,
    winner_takes_more: _more,
    ...own
  } = differences(rules);
  const handicaps = rules.handicaps.map((each) =>
    Object.fromEntries(Object.entries(each).filter(([, n]) => n !== null)),
  );
  return {
    ...own,
    ...(hasHandicaps(rules) && { handicaps }),
    ...(rules.teams.length > 0 && { teams: rules.teams }),
  } as Challenge["rules"];
}

function ChallengeLink({
  challenge,
  invitation,
}: Pick<AtTable, "invitation"> & { challenge: Challenge }) {
  const isOwnMachine = /^(localhost|127\.)/.test(location.hostname);
  const { link = location.href, reach = isOwnMachine ? "local" : "internet" } =
    invitation?.info ?? {};
  const start = new URL(link).origin + addressOf("/challenge/");
  return (
    <>
      <div class={`stack ${css.longLink}`}>
        <Sendable text={start + encode(challenge, LONGEST_SAFE_LINK - start.length)} />
      </div>
      <ReachNote reach={reach} />
    </>
  );
}

export function Reply({
  challenge,
  result,
  view,
  invitation,
}: AtTable & { challenge: Challenge; result: Result }) {
  const tries = useMemo(
    () => noteTry(challenge, { path: currentPath(), match: view.match }),
    [view.match],
  );
  const reply = attemptIn(result, view, Math.max(tries, view.match));
  if (!isOnItsTerms(challenge, view)) {
    return (
      <>
        <p>{t().otherTerms}</p>
        <Link to={`/challenge/${encode(challenge, Infinity)}`} kind="button">
          {t().playOnItsTerms}
        </Link>
      </>
    );
  }
  return (
    <>
      <SideBySide one={challenge.from} other={reply} />
      <p>{t().sendBack}</p>
      <ChallengeLink challenge={{ ...challenge, ghost: [], reply }} invitation={invitation} />
    </>
  );
}

export function BeatMyHand({ result, view, source, invitation }: AtTable & { result: Result }) {
  const [made, setMade] = useState<Challenge | null>(null);
  const make = async () => {
    const hands = await source.hands(view.match);
    const [last, bots] = [hands.at(-1), result.players.slice(1).map(({ level }) => level ?? 1)];
    const where = {
      deal: view.deal ?? "",
      hand: (view.deal_from ?? 1) + (result.players[0]?.scores.length ?? 1) - 1,
    };
    const own = { from: attemptIn(result, view), ghost: last ? ghostOf(last) : [] };
    setMade({ ...where, bots, rules: termsOfHand(result), ...own });
  };

  // The friend sits in the first seat, and so gets its deck.
  if (view.seat !== 0 || !result.ended) return null;
  return (
    <div class="row">
      <PlayButton
        kind={css.challenger}
        action="challenge"
        start={() => make().catch(explainFailure)}
      >
        {t().make}
      </PlayButton>
      {made && (
        <Dialog title={t().beatMyHand} close={() => setMade(null)} isStack>
          <p>{t().send}</p>
          <OwnNameField />
          <ChallengeLink challenge={signedBy(settings.name.value, made)} invitation={invitation} />
        </Dialog>
      )}
    </div>
  );
}
