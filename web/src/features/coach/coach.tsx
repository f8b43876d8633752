import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { CardPicture } from "../../board/card-picture";
import { clock, decimal, more, t } from "../../i18n";
import type { Place, RecordedHand } from "../../rules/record/hand";
import { timeline } from "../../rules/record/timeline";
import { Dialog } from "../../ui/dialog";
import { Figures } from "../../ui/figures";
import { Icon } from "../../ui/icon";
import { coach } from "./report";

interface CoachProps {
  hands: RecordedHand[];
  hand: number;
  seat: number;
  watch: (place: Place) => void;
  close: () => void;
}

export function CoachDialog({ hands, hand, seat: firstSeat, watch, close }: CoachProps) {
  const chosen = useSignal(firstSeat);
  const [recorded, seat, words] = [hands[hand], chosen.value, more().coach];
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
            <CardPicture shows={card} />
            <span>
              {words.miss(t().card(card), fromNerts, toCentre, decimal(lastedMs / 1000, 1))}
              <small>{`${clock(ms)} · ${cost ? words.cost(cost) : words.costTime}`}</small>
            </span>
            <Icon name="play" />
          </button>
        ))}
      </div>
    </Dialog>
  );
}
