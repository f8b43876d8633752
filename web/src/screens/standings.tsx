import { type Signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { decimal, listOf, shortDate, t } from "../i18n";
import { request, tablePath } from "../net/api";
import { MAX_PLAYERS, type Standings } from "../net/protocol";
import { signed } from "../table/seat-view";
import { Chart } from "./chart";
import { review } from "./coach";
import { Icon } from "./icons";
import { Dialog, IconButton } from "./parts";
import type { AtTable } from "./seated";
import { explainFailure } from "./visit";

const MATCHES_SHOWN = 20;

/** Null while they load; text if they cannot. */
export function useStandings(code: string): Signal<Standings | string | null> {
  const standings = useSignal<Standings | string | null>(null);
  useEffect(() => {
    request(`${tablePath(code)}/standings`)
      .then((response) => response.json())
      .catch(explainFailure)
      .then((found) => {
        standings.value = found;
      });
  }, [code]);
  return standings;
}

export function StandingsDialog(at: AtTable) {
  const standings = useStandings(at.info.code).value;
  const words = t().standings;
  return (
    <Dialog title={words.title}>
      {typeof standings === "string" ? (
        <p>{standings}</p>
      ) : (
        standings &&
        (standings.matches.length ? <History {...at} standings={standings} /> : <p>{words.none}</p>)
      )}
    </Dialog>
  );
}

function History({ view, info, standings }: AtTable & { standings: Standings }) {
  const words = t().standings;
  const matches = standings.matches.slice(-MATCHES_SHOWN);
  const spare = Array.from({ length: MAX_PLAYERS }, (_, n) => n).filter((n) =>
    view.seats.every(({ back }) => back !== n),
  );
  const lines = standings.players.flatMap(({ name }) => {
    const values = matches.map(
      ({ players }) => players.find((each) => each.name === name)?.average ?? null,
    );
    const back = view.seats.find((each) => each.name === name)?.back ?? spare.shift();
    return back === undefined || values.every((value) => value === null)
      ? []
      : [{ name, back, values }];
  });
  return (
    <div class="stack">
      <table class="sheet standings">
        <thead>
          <tr>
            {[t().scores.player, words.wins, words.average, words.best].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.players.map(({ name, wins, average, best }) => (
            <tr key={name}>
              <th scope="row">
                <span class="named">
                  <bdi>{name}</bdi>
                </span>
              </th>
              <td class="total">{wins}</td>
              <td>{decimal(average, 1).replace("-", "−")}</td>
              <td>{signed(best)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <h3>{words.chart}</h3>
      <Chart label={words.chart} lines={lines} goal={null} first={matches[0]?.number} />
      <ul class="seat-list">
        {[...matches].reverse().map(({ number, began_at, winners }) => (
          <li key={number}>
            <span class="who">
              <bdi>{winners.length ? words.wonBy(listOf(winners)) : words.noWinner}</bdi>
              <small>{`${words.match(number)} · ${shortDate(1000 * began_at)}`}</small>
            </span>
            <IconButton
              icon="play"
              action="replay-match"
              onClick={() => review("replay", info.code, view, number, true)}
            >
              {`${t().replay.title}: ${words.match(number)}`}
            </IconButton>
          </li>
        ))}
      </ul>
      <a class="button" data-action="csv" href={`${tablePath(info.code)}/standings.csv`} download>
        <Icon name="save" />
        {words.csv}
      </a>
    </div>
  );
}
