import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { clock, decimal, t } from "../i18n";
import type { View } from "../net/protocol";
import { coach } from "../replay/coach";
import type { RecordedHand } from "../replay/hand";
import type { Place } from "../replay/player";
import { fetchHands, replaySource } from "../replay/source";
import { timeline } from "../replay/timeline";
import { Icon } from "./icons";
import { overlay } from "./navigation";
import { notify } from "./notices";
import { CardFace, Dialog } from "./parts";
import { explainFailure } from "./visit";

/** Opens the last ended hand of a match, or with `fromStart` its first. */
export async function review(
  what: "coach" | "replay",
  code: string,
  view: View,
  match: number,
  fromStart = false,
): Promise<void> {
  try {
    const hands = await fetchHands(code, match);
    const hand = fromStart ? 0 : hands.length - 1;
    const seat = hands[hand]?.players.indexOf(view.seats[view.seat ?? -1]?.name ?? "") ?? -1;
    const backs =
      match === view.match
        ? Object.fromEntries(view.seats.map(({ name, back }) => [name, back]))
        : {};
    replaySource.value = {
      hands,
      table: { code, match },
      backs,
      start: { hand, seat: seat < 0 ? null : seat, ms: 0 },
    };
    overlay.value = what;
  } catch (error) {
    notify(explainFailure(error));
  }
}

export function CoachDialog() {
  const source = replaySource.value;
  if (!source) return null;
  const watch = (start: Place) => {
    replaySource.value = { ...source, start };
    overlay.value = "replay";
  };
  return (
    <Dialog title={t().coach.title}>
      <CoachReport
        hands={source.hands}
        hand={source.start.hand}
        seat={source.start.seat ?? 0}
        watch={watch}
      />
    </Dialog>
  );
}

interface ReportProps {
  hands: RecordedHand[];
  hand: number;
  seat: number;
  watch: (place: Place) => void;
}

export function CoachReport({ hands, hand, seat: firstSeat, watch }: ReportProps) {
  const chosen = useSignal(firstSeat);
  const [recorded, seat, words] = [hands[hand], chosen.value, t().coach];
  const report = useMemo(
    () => recorded && coach(recorded, timeline(recorded), seat),
    [recorded, seat],
  );
  if (!recorded || !report) return null;
  const figures = [
    [decimal(report.movesPerMinute, 0), words.pace],
    [report.medianMs === null ? "—" : `${decimal(report.medianMs / 1000, 1)} s`, words.reaction],
    [`${report.racesWon} – ${report.racesLost}`, words.races],
  ];
  return (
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
      <Figures figures={figures} />
      <h3>{words.misses}</h3>
      {!report.misses.length && <p>{words.noMisses}</p>}
      {report.misses.map(({ card, ms, lastedMs, cost, fromNerts, toCentre }) => (
        <button
          key={card}
          type="button"
          class="miss"
          data-action="miss"
          onClick={() => watch({ hand, seat, ms, card })}
        >
          <CardFace card={card} size={{ w: 2.7, h: 3.5 }} />
          <span>
            {words.miss(t().card(card), fromNerts, toCentre, decimal(lastedMs / 1000, 1))}
            <small>{`${clock(ms)} · ${cost ? words.cost(cost) : words.costTime}`}</small>
          </span>
          <Icon name="play" />
        </button>
      ))}
    </div>
  );
}

export function Figures({ figures }: { figures: string[][] }) {
  return (
    <ul class="figures">
      {figures.map(([value, label]) => (
        <li key={label}>
          <b>{value}</b> {label}
        </li>
      ))}
    </ul>
  );
}
