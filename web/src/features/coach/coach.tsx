import { useState } from "preact/hooks";
import { CardPicture } from "../../board/card-picture";
import { clock, decimal, signed } from "../../i18n";
import type { Missed, Review, Slip } from "../../protocol/messages";
import type { Place, Reviewable } from "../../rules/record/hand";
import { termsOf } from "../../rules/terms";
import { Figures } from "../../ui/figures";
import { Icon } from "../../ui/icon";
import { Progress } from "../../ui/progress";
import { Select } from "../../ui/select";
import { useAnswer } from "../../widgets/use-answer";
import * as css from "./coach.module.css";
import { t } from "./words";

const MOST_SHOWN = 3;

interface CoachProps {
  match: Reviewable;
  hand: number;
  seat: number;
  watch: (place: Place) => void;
}

export function Coach({ match, hand, seat: firstSeat, watch }: CoachProps) {
  const [seat, setSeat] = useState(firstSeat);

  const recorded = match.hands[hand];
  const review = useAnswer(() => match.review(hand, seat), [hand, seat]);
  if (!recorded) return null;

  return (
    <>
      <label class="switch">
        {t().handNumber(hand + 1)}
        <Select options={recorded.players} chosen={seat} choose={setSeat} />
      </label>
      {review === null ? (
        <Progress label={t().thinking} share={null} />
      ) : typeof review === "string" ? (
        <p class="problem">{review}</p>
      ) : (
        <Findings
          review={review}
          penalty={termsOf(recorded.rules, seat).penalty}
          watch={(at) => watch({ hand, seat, ...at })}
        />
      )}
    </>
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
  const { par, missed, slips } = review;
  const item = (each: Missed | Slip, text: string, never: string) => (
    <button
      key={each.card}
      type="button"
      class={css.miss}
      data-action="miss"
      onClick={() => watch({ ms: each.ms, card: each.card, line: each })}
    >
      <CardPicture shows={each.card} />
      <span>
        {text}
        <small>{`${clock(each.ms)} · ${each.played_ms === null ? never : t().later(Math.ceil((each.played_ms - each.ms) / 1000))}`}</small>
      </span>
      <Icon name="play" />
    </button>
  );
  return (
    <>
      <Figures
        figures={[
          [signed(review.score), t().points],
          [`${decimal(review.card_seconds, 1)}\u00a0s`, t().pace],
          [`${review.races_won} – ${review.races_lost}`, t().races],
        ]}
      />
      {par && (
        <p data-par>{t().par(signed(Math.round(par.score)), signed(par.low), signed(par.high))}</p>
      )}
      <h3>{t().misses}</h3>
      {!missed.length && <p>{t().noMisses}</p>}
      {chief(missed).map((each) =>
        item(
          each,
          t().miss(t().card(each.card), each.moves.length, each.opens_space),
          t().stayed(penalty),
        ),
      )}
      {slips.length > 0 && <h3>{t().habits}</h3>}
      {chief(slips).map((each) =>
        item(each, t().slips[each.habit](t().card(each.card)), t().neverWent),
      )}
      <p class={css.focus}>
        <strong>{t().workOn}</strong>
        {t().focus[review.focus]}
      </p>
    </>
  );
}
