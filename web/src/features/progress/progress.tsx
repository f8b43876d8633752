import type { HandNote } from "../../device/database";
import { storedNotes } from "../../device/notes";
import { decimal } from "../../i18n";
import type { Account } from "../../protocol/messages";
import { HIGHEST_LEVEL, LEVEL_ERROR } from "../../protocol/messages";
import { mean } from "../../rules/result";
import type { Play } from "../../session/quick-start";
import { Chart } from "../../ui/chart";
import { Page } from "../../ui/page";
import { AccountChart } from "../../widgets/account/account";
import { deckOf } from "../../widgets/decks";
import { useStored } from "../../widgets/use-stored";
import { Ladder } from "./ladder";
import * as css from "./progress-page.module.css";
import { t } from "./words";

const LATEST_HANDS = 10;
const HANDS_IN_ACCOUNT = 20;
const MOST_POINTS = 20;
// Of a normal error, nine in ten lie within this many deviations.
const NINE_IN_TEN = 1.645;

const onScale = (level: number): number => Math.max(1, Math.min(HIGHEST_LEVEL, level));

function estimate(hands: HandNote[]) {
  const levels = hands.flatMap(({ review }) => review?.level ?? []).slice(-LATEST_HANDS);
  if (!levels.length) return null;
  const margin =
    NINE_IN_TEN * Math.hypot(LEVEL_ERROR.spread / Math.sqrt(levels.length), LEVEL_ERROR.bias);
  const level = onScale(mean(levels));
  return {
    level,
    margin,
    low: onScale(level - margin),
    high: onScale(level + margin),
    hands: levels.length,
  };
}

function MeanAccount({ hands }: { hands: HandNote[] }) {
  const all = hands.flatMap(({ review }) => review?.account ?? []).slice(-HANDS_IN_ACCOUNT);
  if (!all.length) return null;
  const of = (part: keyof Account) => mean(all.map((each) => each[part]));
  const account = {
    deal: of("deal"),
    pace: of("pace"),
    choices: of("choices"),
    chance: of("chance"),
  };
  const luck = account.deal + account.chance;
  const worst = Math.min(account.pace, account.choices, luck);
  const part =
    worst > -1 ? "nothing" : worst === luck ? "luck" : worst === account.pace ? "pace" : "choices";
  return (
    <>
      <h2>{t().holdsBack[part]}</h2>
      <AccountChart account={account} />
      <p class="small">{t().meanOf(all.length)}</p>
    </>
  );
}

export function ProgressPage({ play }: { play: Play }) {
  const stored = useStored(storedNotes);
  if (!stored.found) return stored.instead;
  const all = stored.found.hands;
  // Hands under house rules cannot be compared with standard ones.
  const standard = all.filter(({ review }) => typeof review?.level === "number");
  const hands = standard.length ? standard : all;
  const found = estimate(hands);
  const size = Math.ceil(hands.length / MOST_POINTS);
  const groups = hands.flatMap((_, n) => (n % size ? [] : [hands.slice(n, n + size)]));
  const series: [string, number, (hand: HandNote) => number | undefined][] = [
    [t().pace, 0, ({ review }) => review?.pace],
    [t().lead, 3, ({ lead }) => lead],
    [t().misses, 2, ({ review }) => review?.misses],
  ];
  return (
    <Page kind="wide">
      <div class={`halves ${css.progressPage}`}>
        <section class="panel">
          <p class="eyebrow">{t().title}</p>
          <h1>{found ? t().level(decimal(found.level, 1)) : t().none}</h1>
          {found && (
            <div
              class={css.scale}
              aria-hidden="true"
              style={`--level:${found.level};--margin:${found.margin}`}
            >
              {Array.from({ length: HIGHEST_LEVEL }, (_, n) => (
                <span key={n}>{n + 1}</span>
              ))}
            </div>
          )}
          <p>
            {found
              ? t().margin(decimal(found.low, 1), decimal(found.high, 1), found.hands)
              : t().how}
          </p>
          <MeanAccount hands={hands} />
        </section>
        <Ladder play={play} />
        {hands.length > 1 &&
          series.map(([label, back, figure]) => {
            const values = groups
              .map((group) => group.flatMap((hand) => figure(hand) ?? []))
              .map((known) => (known.length ? mean(known) : null));
            const latest = values.filter((each) => each !== null).at(-1);
            const name =
              latest === undefined
                ? ""
                : decimal(latest, Number.isInteger(latest) ? 0 : 1).replace("-", "−");
            return (
              <section key={label} class="panel">
                <h2>{label}</h2>
                <Chart
                  label={`${label}: ${name}`}
                  lines={[{ name, paint: deckOf(back), values }]}
                  goal={null}
                  first={1}
                />
                <p class="small">{t().eachPoint(size)}</p>
              </section>
            );
          })}
      </div>
    </Page>
  );
}
