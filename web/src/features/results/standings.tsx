import { decimal, listOf, shortDate, signed, t } from "../../i18n";
import type { Standings, View } from "../../protocol/messages";
import { MAX_PLAYERS } from "../../protocol/messages";
import type { TableSource } from "../../session/source";
import { useStandings } from "../../session/use-standings";
import { IconButton } from "../../ui/button";
import { Chart } from "../../ui/chart";
import { Dialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";

const MATCHES_SHOWN = 20;

interface StandingsProps {
  view: View;
  source: TableSource;
  openReplay: (match: number) => void;
}

export function StandingsDialog(props: StandingsProps) {
  const standings = useStandings(props.source);
  const words = t().standings;
  return (
    <Dialog title={words.title}>
      {typeof standings === "string" ? (
        <p>{standings}</p>
      ) : (
        standings &&
        (standings.matches.length ? (
          <History {...props} standings={standings} />
        ) : (
          <p>{words.none}</p>
        ))
      )}
    </Dialog>
  );
}

function History({
  view,
  source,
  openReplay,
  standings,
}: StandingsProps & { standings: Standings }) {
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
            <IconButton icon="play" action="replay-match" onClick={() => openReplay(number)}>
              {`${t().replay.title}: ${words.match(number)}`}
            </IconButton>
          </li>
        ))}
      </ul>
      <a class="button" data-action="csv" href={source.urls.standings} download>
        <Icon name="save" />
        {words.csv}
      </a>
    </div>
  );
}
