import type { HandNote } from "../../device/database";
import { storedNotes } from "../../device/notes";
import { settings } from "../../device/settings";
import { decimal } from "../../i18n";
import { HIGHEST_LEVEL, LEVEL_ERROR } from "../../protocol/messages";
import { mean } from "../../rules/result";
import { explainFailure } from "../../session/failures";
import type { Play } from "../../session/quick-start";
import { rulesAgainstBots } from "../../session/quick-start";
import { Chart } from "../../ui/chart";
import { Page } from "../../ui/page";
import { PlayButton } from "../../ui/play-button";
import { deckOf } from "../../widgets/decks";
import { useStored } from "../../widgets/use-stored";
import * as css from "./progress-page.module.css";
import { t } from "./words";

const LATEST_HANDS = 10;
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

export function ProgressPage({ play }: { play: Play }) {
  const stored = useStored(storedNotes);
  if (!stored.found) return stored.instead;
  const all = stored.found.hands;
  // Hands under house rules cannot be compared with standard ones.
  const standard = all.filter(({ review }) => typeof review?.level === "number");
  const hands = standard.length ? standard : all;
  const found = estimate(hands);
  // A little above, since that is where there is most to learn.
  const next = found
    ? Math.min(HIGHEST_LEVEL, Math.round(found.level + 0.2))
    : (settings.bots.value[0] ?? 1);
  const start = () =>
    play({ bots: [next, next, next], rules: { hands: rulesAgainstBots().hands } }).catch(
      explainFailure,
    );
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
          <PlayButton action="next-opponents" start={start}>
            {t().next(next)}
          </PlayButton>
        </section>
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
