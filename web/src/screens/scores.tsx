// The score sheet, after each hand and at the end of the match.
import { useSignal } from "@preact/signals";
import { t } from "../i18n";
import { tablePath } from "../net/api";
import type { View } from "../net/protocol";
import { signed } from "../table/seat-view";
import { Celebration } from "./celebration";
import { Chart } from "./chart";
import { review } from "./coach";
import { JoiningCode } from "./invitation";
import { PageTools } from "./menu";
import { opener } from "./navigation";
import { Button, Icon, Page, Swatch } from "./parts";
import { Reaction, ReactionBar } from "./reactions";
import { ReadyBar } from "./ready";
import type { AtTable } from "./seated";

export function Scores({ celebrates, ...at }: AtTable & { celebrates: boolean }) {
  const { view, session, info, television } = at;
  const words = t().scores;
  const hasCelebrated = useSignal(false);
  const winner = view.seats[view.winner ?? -1];
  const isTied =
    view.phase === "scored" && !view.rules.hands && Math.max(...view.totals) >= view.rules.target;
  const endCelebration = () => {
    hasCelebrated.value = true;
  };
  return (
    <Page kind={television ? "wide television" : "wide"} tools={<PageTools />}>
      <div class="halves">
        <section class="panel">
          <p class="eyebrow">{t().table.hand(view.scores.length)}</p>
          <h1>
            <bdi>{headline(view)}</bdi>
          </h1>
          {isTied && <p class="goal">{words.tie}</p>}
          <Sheet view={view} />
          {view.level_change !== 0 && (
            <p class="goal">
              {words.evenMatch(
                view.level_change > 0,
                view.seats.find(({ bot }) => bot)?.level ?? 1,
              )}
            </p>
          )}
          {!television && (
            <div class="row">
              <Button
                icon="cap"
                action="coach"
                onClick={() => review("coach", info.code, view, view.match)}
              >
                {t().coach.title}
              </Button>
              <Button
                icon="play"
                action="replay"
                onClick={() => review("replay", info.code, view, view.match)}
              >
                {t().replay.title}
              </Button>
            </div>
          )}
          {view.seat !== null && <ReactionBar session={session} />}
        </section>
        <section class="panel">
          <h2>{words.chart(view.rules)}</h2>
          <Chart
            label={words.chart(view.rules)}
            lines={raceLines(view)}
            goal={view.rules.hands ? null : view.rules.target}
          />
          {television ? (
            <JoiningCode info={info} caption={t().watch.scan} />
          ) : (
            <div class="row">
              <Button kind="quiet" icon="cup" action="standings" onClick={opener("standings")}>
                {t().standings.title}
              </Button>
              <Button kind="quiet" icon="people" action="players" onClick={opener("players")}>
                {words.players}
              </Button>
              <a
                class="button quiet"
                data-action="record"
                href={`${tablePath(info.code)}/record`}
                download
              >
                <Icon name="save" />
                {words.record}
              </a>
            </div>
          )}
        </section>
      </div>
      <ReadyBar {...at} />
      {winner && celebrates && !hasCelebrated.value && (
        <Celebration title={headline(view)} back={winner.back} done={endCelebration} />
      )}
    </Page>
  );
}

function headline({ phase, seats, seat, winner, caller, ended, totals }: View): string {
  const words = t().scores;
  if (phase === "finished") {
    if (winner !== null)
      return winner === seat ? words.youWin : words.wins(seats[winner]?.name ?? "");
    return totals.filter((total) => total === Math.max(...totals)).length > 1
      ? words.draw
      : words.over;
  }
  if (ended === "blocked") return t().table.blocked;
  const name = seats[caller ?? -1]?.name;
  return !name ? t().table.call : caller === seat ? words.youCalled : words.called(name);
}

function raceLines({ seats, scores }: View) {
  return seats.map(({ name, back }, seat) => {
    let total = 0;
    const running = scores.map((hand) => {
      total += hand[seat] ?? 0;
      return total;
    });
    return { name, back, values: [0, ...running] };
  });
}

function Sheet({ view }: { view: View }) {
  const words = t().scores;
  const hasBonus = view.seats.some(({ bonus }) => bonus);
  const rows = view.seats.map((each, seat) => ({ ...each, seat, total: view.totals[seat] ?? 0 }));
  return (
    <table class="sheet">
      <thead>
        <tr>
          <th scope="col">{words.player}</th>
          <th scope="col">{words.sum(view.rules) + (hasBonus ? words.bonus : "")}</th>
          <th scope="col">{words.hand}</th>
          <th scope="col">{words.total}</th>
        </tr>
      </thead>
      <tbody>
        {rows
          .sort((a, b) => b.total - a.total)
          .map(({ seat, player, name, back, bot, ready, played, nerts, bonus, work, total }) => (
            <tr key={player} class={seat === view.seat ? "own" : ""} data-scores-of={seat}>
              <th scope="row">
                <span class="named">
                  <Swatch back={back} />
                  <bdi>{name}</bdi>
                  {ready && !bot && <Icon name="tick" />}
                  <Reaction seat={seat} />
                </span>
              </th>
              <td class="sum">
                {work?.length
                  ? `${played} − ${view.rules.penalty} × ${nerts}${bonus ? ` + ${bonus}` : ""}`
                  : ""}
              </td>
              <td class="hand">{work?.length ? signed(view.scores.at(-1)?.[seat] ?? 0) : "—"}</td>
              <td class="total">{`${total}`.replace("-", "−")}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}
