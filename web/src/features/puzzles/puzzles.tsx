import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { BoardView } from "../../board/board-view";
import { CardPicture } from "../../board/card-picture";
import { CornerButton } from "../../board/corner-button";
import { cssOf } from "../../board/layout/rect";
import { dateOf } from "../../device/dates";
import { addToJournal, journal } from "../../device/journal";
import { storedNotes } from "../../device/notes";
import { load, save } from "../../device/storage";
import { clock, more, t } from "../../i18n";
import type { Puzzle } from "../../protocol/messages";
import type { Engine } from "../../session/engine/engine";
import { explainFailure } from "../../session/failures";
import { askServer } from "../../session/server/api";
import { Button, IconButton } from "../../ui/button";
import { Figures } from "../../ui/figures";
import type { Notices } from "../../ui/notices";
import { Notice, useNotices } from "../../ui/notices";
import { Page } from "../../ui/page";
import { Progress } from "../../ui/progress";
import { useBackStep } from "../../ui/routing";
import { useRepeat } from "../../ui/use-repeat";
import { comingBack } from "./own-misses";
import { PuzzleRun } from "./run";

// A server keeps the sets that it has made, so its players share a few each day.
const SETS_A_DAY = 16;
async function fetchPuzzles(engine: Engine, set: number, notices: Notices): Promise<Puzzle[]> {
  const first = Math.floor(Date.now() / 86_400_000) * SETS_A_DAY;
  const text = (await engine.isPreferred())
    ? engine.call({ type: "puzzles", seed: first + set })
    : askServer(`puzzles?seed=${first + (set % SETS_A_DAY)}`);
  const own = storedNotes().then(
    ({ puzzles }) => comingBack(puzzles, set),
    () => {
      notices.notify(more().puzzles.ownUnread);
      return [];
    },
  );
  const made: Puzzle[] = JSON.parse(await text);
  const all = [...(await own), ...made];
  return all.sort((a, b) => a.moves.length - b.moves.length);
}

const bestRun = () => Math.max(0, ...Object.values(journal().runs));

export function Puzzles({ engine }: { engine: Engine }) {
  const notices = useNotices();
  const set = useSignal(load("puzzleRuns", 0));
  const found = useSignal<Puzzle[] | string | null>(null);
  const isRunning = useSignal(false);
  const last = useSignal<number | null>(null);
  const isBest = useSignal(false);
  useEffect(() => {
    found.value = null;
    fetchPuzzles(engine, set.value, notices)
      .catch(explainFailure)
      .then((answer) => {
        found.value = answer;
      });
  }, [set.value]);
  const end = (solved: number) => {
    isBest.value = solved > bestRun();
    addToJournal({ runs: { [dateOf()]: solved } });
    [isRunning.value, last.value, found.value] = [false, solved, null];
    set.value++;
  };
  const start = () => {
    save("puzzleRuns", set.value + 1);
    isRunning.value = true;
  };
  const [puzzles, words, { runs }] = [found.value, more().puzzles, journal()];
  if (isRunning.value && Array.isArray(puzzles)) return <Run puzzles={puzzles} end={end} />;
  return (
    <Page kind="narrow">
      <div class="puzzle-cards" aria-hidden="true">
        {["9S", "TD", "KD"].map((card) => (
          <CardPicture key={card} shows={card} />
        ))}
      </div>
      <h1>{last.value === null ? t().titles.puzzles : words.solved(last.value)}</h1>
      <p>{last.value === null ? words.what : isBest.value && words.newBest}</p>
      <Figures
        figures={[
          [`${runs[dateOf()] ?? "–"}`, words.today],
          [`${bestRun() || "–"}`, words.best],
        ]}
      />
      <div class="stack puzzle-start">
        {puzzles === null && <Progress label={words.making} share={null} />}
        {typeof puzzles === "string" && (
          <>
            <p class="problem" role="alert">
              {puzzles}
            </p>
            <Button action="again" onClick={() => set.value++}>
              {t().trouble.retry}
            </Button>
          </>
        )}
        {Array.isArray(puzzles) && (
          <Button kind="primary large" action="ready" onClick={start}>
            {last.value === null ? words.start : words.again}
          </Button>
        )}
      </div>
    </Page>
  );
}

function Run({ puzzles, end }: { puzzles: Puzzle[]; end: (solved: number) => void }) {
  const notices = useNotices();
  const run = useMemo(() => new PuzzleRun(puzzles, notices), []);
  const [puzzle, words] = [run.puzzle.value, more().puzzles];
  const stop = () => end(run.solved.peek());
  useRepeat(() => run.tick(), 200);
  useBackStep(stop);
  useEffect(() => {
    if (!puzzle) stop();
  }, [puzzle]);
  const bar = (
    <div class="replay-bar puzzle-bar">
      <Clock run={run} />
      <p role="status">{words.task(puzzle?.moves.length ?? 1)}</p>
      <IconButton icon="undo" action="start-again" onClick={() => run.startAgain()}>
        {words.startAgain}
      </IconButton>
      <Button kind="quiet slim" action="skip-puzzle" onClick={() => run.skip()}>
        {words.skip}
      </Button>
    </div>
  );
  return (
    <BoardView title={t().titles.puzzles} model={run.shown} game={run} footer={bar}>
      {(plan) => (
        <>
          <div class="notices" style={`${cssOf(plan.notice)}--room:${plan.notice.w}px`}>
            <Notice />
          </div>
          <CornerButton plan={plan} icon="close" action="leave-puzzles" onClick={stop}>
            {words.stop}
          </CornerButton>
        </>
      )}
    </BoardView>
  );
}

function Clock({ run }: { run: PuzzleRun }) {
  return (
    <span class="puzzle-clock">
      <span role="timer">{clock(Math.max(0, run.leftMs.value) + 999)}</span>
      <b title={more().puzzles.solved(run.solved.value)}>{run.solved.value}</b>
    </span>
  );
}
