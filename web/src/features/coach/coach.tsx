import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { CardPicture } from "../../board/card-picture";
import { clock, decimal, more, signed, t } from "../../i18n";
import type { Missed, Review, Slip } from "../../protocol/messages";
import type { Place, Reviewable } from "../../rules/record/hand";
import { termsOf } from "../../rules/terms";
import { explainFailure } from "../../session/failures";
import { Dialog } from "../../ui/dialog";
import { Figures } from "../../ui/figures";
import { Icon } from "../../ui/icon";
import { Progress } from "../../ui/progress";

const MOST_SHOWN = 3;

interface CoachProps {
  match: Reviewable;
  hand: number;
  seat: number;
  watch: (place: Place) => void;
  close: () => void;
}

export function CoachDialog({ match, hand, seat: firstSeat, watch, close }: CoachProps) {
  const chosen = useSignal(firstSeat);
  const found = useSignal<Review | string | null>(null);
  const [recorded, seat] = [match.hands[hand], chosen.value];
  useEffect(() => {
    found.value = null;
    match
      .review(hand, seat)
      .catch(explainFailure)
      .then((answer) => {
        if (chosen.peek() === seat) found.value = answer;
      });
  }, [hand, seat]);
  if (!recorded) return null;
  const review = found.value;
  return (
    <Dialog title={t().titles.coach} close={close}>
      <div class="stack">
        <label class="switch">
          {t().table.hand(hand + 1)}
          <select
            value={seat}
            onChange={(event) => {
              chosen.value = Number(event.currentTarget.value);
            }}
          >
            {recorded.players.map((name, n) => (
              <option key={n} value={n}>
                {name}
              </option>
            ))}
          </select>
        </label>
        {review === null ? (
          <Progress label={more().coach.thinking} share={null} />
        ) : typeof review === "string" ? (
          <p class="problem">{review}</p>
        ) : (
          <Findings
            review={review}
            penalty={termsOf(recorded.rules, seat).penalty}
            watch={(at) => watch({ hand, seat, ...at })}
          />
        )}
      </div>
    </Dialog>
  );
}

/** One for each card: those that waited the longest first. */
function chief<Finding extends Missed | Slip>(findings: Finding[]): Finding[] {
  const wait = ({ ms, played_ms }: Finding) => (played_ms === null ? 1e9 : played_ms - ms);
  return [...findings]
    .sort((a, b) => wait(b) - wait(a) || a.moves.length - b.moves.length)
    .filter((each, n, all) => all.findIndex(({ card }) => card === each.card) === n)
    .slice(0, MOST_SHOWN);
}

interface FindingsProps {
  review: Review;
  penalty: number;
  watch: (place: Omit<Place, "hand" | "seat">) => void;
}

function Findings({ review, penalty, watch }: FindingsProps) {
  const [{ par, missed, slips }, words] = [review, more().coach];
  const item = (each: Missed | Slip, text: string, never: string) => (
    <button
      key={each.card}
      type="button"
      class="miss"
      data-action="miss"
      onClick={() => watch({ ms: each.ms, card: each.card, line: each })}
    >
      <CardPicture shows={each.card} />
      <span>
        {text}
        <small>{`${clock(each.ms)} · ${each.played_ms === null ? never : words.later(Math.ceil((each.played_ms - each.ms) / 1000))}`}</small>
      </span>
      <Icon name="play" />
    </button>
  );
  return (
    <>
      <Figures
        figures={[
          [signed(review.score), words.score],
          [`${decimal(review.card_seconds, 1)}\u00a0s`, words.pace],
          [`${review.races_won} – ${review.races_lost}`, words.races],
        ]}
      />
      {par && (
        <p class="par">
          {words.par(signed(Math.round(par.score)), signed(par.low), signed(par.high))}
        </p>
      )}
      <h3>{words.misses}</h3>
      {!missed.length && <p>{words.noMisses}</p>}
      {chief(missed).map((each) =>
        item(
          each,
          words.miss(t().card(each.card), each.moves.length, each.opens_space),
          words.stayed(penalty),
        ),
      )}
      {slips.length > 0 && <h3>{words.habits}</h3>}
      {chief(slips).map((each) =>
        item(each, words.slips[each.habit](t().card(each.card)), words.neverWent),
      )}
      <p class="focus">
        <strong>{words.workOn}</strong>
        {words.focus[review.focus]}
      </p>
    </>
  );
}
