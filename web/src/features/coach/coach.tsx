import { useState } from "preact/hooks";
import { CardPicture } from "../../board/card-picture";
import { clock, decimal, signed } from "../../i18n";
import type { Account, Missed, Review, Slip } from "../../protocol/messages";
import { cardOf } from "../../rules/play";
import type { Place, Reviewable } from "../../rules/record/hand";
import { sum } from "../../rules/result";
import { Figures } from "../../ui/figures";
import { Icon } from "../../ui/icon";
import { Progress } from "../../ui/progress";
import { Select } from "../../ui/select";
import { AccountChart, inPoints, PARTS } from "../../widgets/account/account";
import { useAnswer } from "../../widgets/use-answer";
import * as css from "./coach.module.css";
import { CourseChart } from "./course";
import { t } from "./words";

const MOST_SHOWN = 5;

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
        <Findings review={review} watch={(at) => watch({ hand, seat, ...at })} />
      )}
    </>
  );
}

/** What stands out in the account: the part that did most for the result, or most against it. */
function verdictOn({ lead }: Review, account: Account): string {
  const [worst = "chance", , , best = "chance"] = [...PARTS].sort(
    (a, b) => account[a] - account[b],
  );
  const points = Math.round(Math.abs(lead));
  const part = lead < 0 ? t().hurt[worst] : t().helped[best];
  return points ? `${(lead < 0 ? t().behind : t().ahead)(points)} ${part}` : t().level;
}

interface FindingsProps {
  review: Review;
  watch: (place: Omit<Place, "hand" | "seat">) => void;
}

function Findings({ review, watch }: FindingsProps) {
  const { par, account, best } = review;
  const findings = [...review.missed, ...review.slips].sort((a, b) => b.cost - a.cost);
  const [shown, rest] = [findings.slice(0, MOST_SHOWN), findings.slice(MOST_SHOWN)];
  const isFaultless = !findings.length && (account?.pace ?? 0) > -1;
  return (
    <>
      {account && <p data-verdict>{verdictOn(review, account)}</p>}
      {account && <AccountChart account={account} />}
      <p class={css.focus}>
        <strong>{t().workOn}</strong>
        {isFaultless ? t().faultless : t().focus[review.focus]}
      </p>
      <CourseChart
        course={review.course}
        marks={shown.map(({ ms }) => ms)}
        watch={(ms) => watch({ ms })}
      />
      {best && (
        <Moment
          action="best"
          card={cardOf(best.moves.at(-1) ?? "") ?? ""}
          text={t().bestRun(best.moves.length)}
          note={clock(best.ms)}
          points={signed(best.points)}
          open={() => watch({ ms: best.ms })}
        />
      )}
      <h3>{t().misses}</h3>
      {!findings.length && <p>{t().noMisses}</p>}
      {shown.map((each) => (
        <Moment
          key={`${each.card} ${each.ms}`}
          action="miss"
          card={each.card}
          text={inWords(each)}
          note={`${clock(each.ms)} · ${fateOf(each)}`}
          points={inPoints(-each.cost)}
          open={() => watch({ ms: each.ms, card: each.card, line: each })}
        />
      ))}
      {rest.length > 0 && (
        <p class="small">{t().others(rest.length, inPoints(-sum(rest.map(({ cost }) => cost))))}</p>
      )}
      <Figures
        figures={[
          [`${decimal(review.card_seconds, 1)}\u00a0s`, t().pace],
          [`${decimal(review.flip_seconds, 1)}\u00a0s`, t().flipPace],
          [`${review.races_won} – ${review.races_lost}`, t().races],
        ]}
      />
      {par && (
        <p class="small" data-par>
          {t().par(signed(review.score), signed(Math.round(par.score)))}
        </p>
      )}
    </>
  );
}

const inWords = (each: Missed | Slip): string =>
  "habit" in each
    ? t().slips[each.habit](t().card(each.card))
    : t().miss(t().card(each.card), each.moves.length, each.opens_space);

const fateOf = (each: Missed | Slip): string =>
  each.played_ms !== null
    ? t().later(Math.ceil((each.played_ms - each.ms) / 1000))
    : "habit" in each
      ? t().neverWent
      : t().stayed;

type MomentProps = Record<"action" | "card" | "text" | "note" | "points", string> & {
  open: () => void;
};

function Moment({ action, card, text, note, points, open }: MomentProps) {
  return (
    <button
      type="button"
      class={action === "best" ? `${css.miss} ${css.best}` : css.miss}
      data-action={action}
      onClick={open}
    >
      <CardPicture shows={card} />
      <span>
        {text}
        <small>{note}</small>
      </span>
      <b>{points}</b>
      <Icon name="play" />
    </button>
  );
}
