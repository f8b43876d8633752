// A challenge at the table: the ghost during the hand, and the links after it.
import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { journal } from "../../device/journal";
import { settings } from "../../device/settings";
import { addressOf, currentPath } from "../../device/site";
import { more, signed, t } from "../../i18n";
import type { Result, View } from "../../protocol/messages";
import { differences, hasHandicaps } from "../../rules/house";
import { scoreOf } from "../../rules/position";
import type { RecordedHand } from "../../rules/record/hand";
import { timeline } from "../../rules/record/timeline";
import type { AtTable } from "../../session/at-table";
import { explainFailure } from "../../session/failures";
import { Dialog } from "../../ui/dialog";
import { OwnNameField } from "../../ui/own-name-field";
import { PlayButton } from "../../ui/play-button";
import { Sendable } from "../../ui/sendable";
import { shortName } from "../../ui/short-names";
import { useRepeat } from "../../ui/use-repeat";
import type { Attempt, Challenge } from "./link";
import { decode, encode, signedBy } from "./link";
import { SideBySide } from "./side-by-side";
import { noteTry } from "./tries";

/** The one that this table was started from. */
export function useChallenge({ deal, deal_from, rules }: View): Challenge | undefined {
  return useMemo(() => {
    const accepted = journal().challenges.flatMap((text) => decode(text) ?? []);
    return accepted
      .reverse()
      .find((each) => each.deal === deal && each.hand === deal_from && rules.hands === 1);
  }, [deal, rules.hands]);
}

export function Ghost({ challenge: { from, ghost }, view }: { challenge: Challenge; view: View }) {
  const beganAt = useMemo(() => performance.now() - (view.hand_ms ?? 0), [view.era]);
  const passed = () =>
    ghost.filter(([tenths]) => 100 * tenths <= performance.now() - beganAt).length;
  const count = useSignal(passed());
  useRepeat(() => {
    count.value = passed();
  }, 200);
  const [, nerts = 0, score = 0] = ghost[Math.max(0, count.value - 1)] ?? [];
  return (
    <p class="ghost">
      <bdi>
        {from.name === view.seats[0]?.name ? more().challenge.sender : shortName(from.name, [], 10)}
      </bdi>
      <span class="unseen">{more().pad.columns.nerts}</span>
      <i>{nerts}</i>
      <b>{signed(score)}</b>
    </p>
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
  const { target: _target, hands: _hands, winner_takes_more: _more, ...own } = differences(rules);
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
  return (
    <>
      <div class="stack long-link">
        <Sendable text={new URL(link).origin + addressOf(`/challenge/${encode(challenge)}`)} />
      </div>
      {reach !== "internet" && <p class="small reach">{t().lobby.reach[reach]}</p>}
    </>
  );
}

export function Reply({
  challenge,
  result,
  view,
  invitation,
}: AtTable & { challenge: Challenge; result: Result }) {
  const tries = useMemo(() => noteTry(challenge, currentPath(), view.match), [view.match]);
  const reply = attemptIn(result, view, Math.max(tries, view.match));
  return (
    <section class="panel solo">
      <SideBySide one={challenge.from} other={reply} />
      <p>{more().challenge.sendBack}</p>
      <ChallengeLink challenge={{ ...challenge, ghost: [], reply }} invitation={invitation} />
    </section>
  );
}

export function BeatMyHand({ result, view, source, invitation }: AtTable & { result: Result }) {
  const made = useSignal<Challenge | null>(null);
  const words = more().challenge;
  const make = async () => {
    const hands = await source.hands(view.match);
    const [last, bots] = [hands.at(-1), result.players.slice(1).map(({ level }) => level ?? 1)];
    const where = {
      deal: view.deal ?? "",
      hand: (view.deal_from ?? 1) + (result.players[0]?.scores.length ?? 1) - 1,
    };
    const own = { from: attemptIn(result, view), ghost: last ? ghostOf(last) : [] };
    made.value = { version: 1, ...where, bots, rules: termsOfHand(result), ...own };
  };
  const close = () => {
    made.value = null;
  };
  // The friend sits in the first seat, and so gets its deck.
  if (view.seat !== 0 || !result.ended) return null;
  return (
    <div class="row">
      <PlayButton kind="challenger" action="challenge" start={() => make().catch(explainFailure)}>
        {words.make}
      </PlayButton>
      {made.value && (
        <Dialog title={words.title} close={close}>
          <div class="stack">
            <p>{words.send}</p>
            <OwnNameField />
            <ChallengeLink
              challenge={signedBy(settings.name.value, made.value)}
              invitation={invitation}
            />
          </div>
        </Dialog>
      )}
    </div>
  );
}
