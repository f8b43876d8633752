import { decimal, listOf, more, shortDate, signed, t } from "../../i18n";
import type { Standings, View } from "../../protocol/messages";
import { MAX_PLAYERS } from "../../protocol/messages";
import { sum } from "../../rules/result";
import type { TableSource } from "../../session/source";
import { useStandings } from "../../session/use-standings";
import { IconButton } from "../../ui/button";
import { Chart } from "../../ui/chart";
import { Dialog } from "../../ui/dialog";
import { DownloadButton } from "../../ui/download-button";

const MATCHES_SHOWN = 20;
const PAIRS_SHOWN = 15;

interface StandingsProps {
  view: View;
  source: TableSource;
  openReplay: (match: number) => void;
}

export function StandingsDialog(props: StandingsProps) {
  const standings = useStandings(props.source);
  const words = more().standings;
  return (
    <Dialog title={t().titles.standings}>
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
  const words = more().standings;
  const matches = standings.matches.slice(-MATCHES_SHOWN);
  // Counted here, since the table's own numbers skip matches in which no hand ended.
  const first = standings.matches.length - matches.length + 1;
  const spare = Array.from({ length: MAX_PLAYERS }, (_, n) => n).filter((n) =>
    view.seats.every(({ back }) => back !== n),
  );
  const lines = standings.players.flatMap(({ name, member }) => {
    const values = matches.map(
      ({ players }) => players.find((each) => each.member === member)?.average ?? null,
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
          {standings.players.map(({ name, member, wins, average, best }) => (
            <tr key={member}>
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
      <HeadToHeads standings={standings} own={view.member} />
      <h3>{words.chart}</h3>
      <Chart label={words.chart} lines={lines} goal={null} first={first} />
      <ul class="seat-list">
        {matches
          .map((match, n) => ({ ...match, shown: first + n }))
          .reverse()
          .map(({ number, shown, began_at, winners, status }) => (
            <li key={number}>
              <span class="who">
                <bdi>{winners.length ? words.wonBy(listOf(winners)) : words.status[status]}</bdi>
                <small>{`${words.match(shown)} · ${shortDate(1000 * began_at)}`}</small>
              </span>
              <IconButton icon="play" action="replay-match" onClick={() => openReplay(number)}>
                {`${t().titles.replay}: ${words.match(shown)}`}
              </IconButton>
              <DownloadButton
                kind="quiet icon-only"
                action="match-record"
                file={() => source.recordFile(number)}
              >
                {`${t().scores.record}: ${words.match(shown)}`}
              </DownloadButton>
            </li>
          ))}
      </ul>
      <DownloadButton action="csv" file={source.standingsFile}>
        {words.csv}
      </DownloadButton>
    </div>
  );
}

/** One's own come first, with one's own name on the left. */
function HeadToHeads({ standings, own }: { standings: Standings; own: number | null }) {
  const playerOf = (member?: number) => standings.players.find((each) => each.member === member);
  const pairs = standings.head_to_head
    .filter(({ members }) => !members.every((member) => playerOf(member)?.bot))
    .map((pair) =>
      pair.members[1] === own
        ? { ...pair, members: [...pair.members].reverse(), ahead: [...pair.ahead].reverse() }
        : pair,
    )
    .sort(
      (a, b) =>
        Number(b.members[0] === own) - Number(a.members[0] === own) || sum(b.ahead) - sum(a.ahead),
    )
    .slice(0, PAIRS_SHOWN);
  if (!pairs.length) return null;
  return (
    <>
      <h3>{more().standings.headToHead}</h3>
      <table class="head-to-head">
        <caption class="small">{more().standings.headToHeadWhy}</caption>
        <tbody>
          {pairs.map(({ members, ahead, level }) => (
            <tr key={`${members}`}>
              <td>
                <bdi>{playerOf(members[0])?.name}</bdi>
              </td>
              <td>
                {sum(ahead) > 0 && ahead.join(" – ")}
                {level > 0 && <div class="small">{more().standings.draws(level)}</div>}
              </td>
              <td>
                <bdi>{playerOf(members[1])?.name}</bdi>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
