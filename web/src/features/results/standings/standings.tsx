import { decimal, listOf, shortDate, signed } from "../../../i18n";
import type { Standing, Standings, View } from "../../../protocol/messages";
import { MAX_PLAYERS } from "../../../protocol/messages";
import { hasMember } from "../../../rules/pairs";
import { sum } from "../../../rules/result";
import type { Source } from "../../../session/source";
import { IconButton } from "../../../ui/button";
import { Chart } from "../../../ui/chart";
import { Dialog } from "../../../ui/dialog";
import { DownloadButton } from "../../../ui/download-button";
import { deckOf } from "../../../widgets/decks";
import { useAnswer } from "../../../widgets/use-answer";
import { ShareEvening } from "./share-evening";
import * as css from "./standings.module.css";
import { t } from "./words";

const MATCHES_SHOWN = 20;
const PAIRS_SHOWN = 15;
const STILL_TONIGHT_MS = 12 * 3600_000;

interface StandingsProps {
  /** None while a phone's table cannot be reached. */
  view: View | null;
  source: Source;
  openReplay: (match: number) => void;
}

export function StandingsDialog(props: StandingsProps) {
  const standings = useAnswer(props.source.standings, [props.source]);
  return (
    <Dialog title={t().standings}>
      {typeof standings === "string" ? (
        <p>{standings}</p>
      ) : (
        standings &&
        (standings.matches.length ? (
          <History {...props} standings={standings} />
        ) : (
          <p>{t().none}</p>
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
  const matches = standings.matches.slice(-MATCHES_SHOWN);
  // Counted here, since the table's own numbers skip matches in which no hand ended.
  const first = standings.matches.length - matches.length + 1;
  const seats = view?.seats ?? [];
  const latestAt = 1000 * (matches.at(-1)?.began_at ?? 0);
  const evening = Date.now() - latestAt < STILL_TONIGHT_MS ? t().tonight : shortDate(latestAt);
  const hands = (players: Standing[]) => sum(players.map((each) => each.hands));
  const hasEarlierEvenings = hands(standings.players) > hands(standings.evening);
  const spare = Array.from({ length: MAX_PLAYERS }, (_, n) => n).filter((n) =>
    seats.every(({ back }) => back !== n),
  );
  const lines = standings.players.flatMap(({ name, member }) => {
    const values = matches.map(
      ({ players }) => players.find((each) => each.member === member)?.average ?? null,
    );
    const back =
      seats.find((each) => each.name === name || hasMember(each, member))?.back ?? spare.shift();
    return back === undefined || values.every((value) => value === null)
      ? []
      : [{ name, paint: deckOf(back), values }];
  });
  return (
    <div class="stack">
      {standings.evening.length > 0 && (
        <>
          <h3>{evening}</h3>
          <ShareEvening
            table={view?.name ?? ""}
            seats={seats}
            at={latestAt}
            players={standings.evening}
          />
          <Sheet name="evening" players={standings.evening} />
        </>
      )}
      {hasEarlierEvenings && <h3>{t().allTime}</h3>}
      {hasEarlierEvenings && <Sheet name="all-time" players={standings.players} />}
      <p class="small">{t().ratingWhy}</p>
      <HeadToHeads standings={standings} own={view?.member ?? null} />
      <h3>{t().chart}</h3>
      <Chart label={t().chart} lines={lines} goal={null} first={first} />
      <ul class="item-list">
        {matches
          .map((match, n) => ({ ...match, shown: first + n }))
          .reverse()
          .map(({ number, shown, began_at, winners, status }) => (
            <li key={number}>
              <span class="who">
                <bdi>{winners.length ? t().wonBy(listOf(winners)) : t().status[status]}</bdi>
                <small>{`${t().match(shown)} · ${shortDate(1000 * began_at)}`}</small>
              </span>
              <IconButton icon="play" action="replay-match" onClick={() => openReplay(number)}>
                {`${t().replay}: ${t().match(shown)}`}
              </IconButton>
              <DownloadButton
                kind={`quiet ${css.iconOnly}`}
                action="match-record"
                file={() => source.recordFile(number)}
              >
                {`${t().downloadRecord}: ${t().match(shown)}`}
              </DownloadButton>
            </li>
          ))}
      </ul>
      <DownloadButton action="csv" file={source.standingsFile}>
        {t().csv}
      </DownloadButton>
    </div>
  );
}

function Sheet({ name, players }: { name: string; players: Standing[] }) {
  return (
    <table class={css.sheet} data-standings={name}>
      <thead>
        <tr>
          {[t().name, t().winCount, t().average, t().best, t().rating].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {players.map(({ name, member, wins, average, best, rating }) => (
          <tr key={member}>
            <th scope="row">
              <span class="named">
                <bdi>{name}</bdi>
              </span>
            </th>
            <td class={css.total}>{wins}</td>
            <td>{decimal(average, 1).replace("-", "−")}</td>
            <td>{signed(best)}</td>
            <td>{rating ?? "–"}</td>
          </tr>
        ))}
      </tbody>
    </table>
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
      <h3>{t().headToHead}</h3>
      <table class={css.headToHead}>
        <caption class="small">{t().headToHeadWhy}</caption>
        <tbody>
          {pairs.map(({ members, ahead, level }) => (
            <tr key={`${members}`}>
              <td>
                <bdi>{playerOf(members[0])?.name}</bdi>
              </td>
              <td>
                {sum(ahead) > 0 && ahead.join(" – ")}
                {level > 0 && <div class="small">{t().draws(level)}</div>}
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
