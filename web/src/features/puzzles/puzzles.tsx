import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { BoardView } from "../../board/board-view";
import { CardPicture } from "../../board/card-picture";
import { CornerButton } from "../../board/corner-button";
import { Footer } from "../../board/footer";
import { BoardNotices } from "../../board/overlays";
import { dateOf } from "../../device/dates";
import { storedNotes } from "../../device/notes";
import { addToSoloHistory, soloHistory } from "../../device/solo-history";
import { load, save } from "../../device/storage";
import { clock } from "../../i18n";
import type { Puzzle } from "../../protocol/messages";
import { engine } from "../../session/engine/python";
import { askServer } from "../../session/server/api";
import { Alert } from "../../ui/alert";
import { Button, IconButton } from "../../ui/button";
import { Figures } from "../../ui/figures";
import { Notice, notices } from "../../ui/notices";
import { Page } from "../../ui/page";
import { Progress } from "../../ui/progress";
import { useBackStep } from "../../ui/routing";
import { useRepeat } from "../../ui/use-repeat";
import { useAnswer } from "../../widgets/use-answer";
import { comingBack } from "./own-misses";
import * as css from "./puzzles.module.css";
import { PuzzleRun } from "./run";
import { t } from "./words";

// A server keeps the sets that it has made, so its players share a few each day.
const SETS_A_DAY = 16;
async function fetchPuzzles(set: number): Promise<Puzzle[]> {
  const first = Math.floor(Date.now() / 86_400_000) * SETS_A_DAY;
  const text = (await engine.isPreferred())
    ? engine.call({ type: "puzzles", seed: first + set })
    : askServer(`puzzles?seed=${first + (set % SETS_A_DAY)}`);
  const own = storedNotes().then(
    ({ puzzles }) => comingBack(puzzles, set),
    () => {
      notices.notify(t().ownUnread);
      return [];
    },
  );
  const made: Puzzle[] = JSON.parse(await text);
  const all = [...(await own), ...made];
  return all.sort((a, b) => a.moves.length - b.moves.length);
}

const bestRun = () => Math.max(0, ...Object.values(soloHistory().runs));

export function Puzzles() {
  const set = useSignal(load("puzzleRuns", 0));

  const isRunning = useSignal(false);
  const last = useSignal<number | null>(null);
  const bestBefore = useSignal(0);
  const isBest = useSignal(false);
  const puzzles = useAnswer(() => fetchPuzzles(set.value), [set.value]);
  const end = (solved: number) => {
    isBest.value = solved > bestBefore.value;
    [isRunning.value, last.value] = [false, solved];
    set.value++;
  };
  const start = () => {
    save("puzzleRuns", set.value + 1);
    [bestBefore.value, isRunning.value] = [bestRun(), true];
  };
  const { runs } = soloHistory();
  if (isRunning.value && Array.isArray(puzzles)) return <Run puzzles={puzzles} end={end} />;
  return (
    <Page kind="narrow">
      <div class={css.puzzleCards} aria-hidden="true">
        {["9S", "TD", "KD"].map((card) => (
          <CardPicture key={card} shows={card} />
        ))}
      </div>
      <h1>{last.value === null ? t().title : t().solved(last.value)}</h1>
      <p>{last.value === null ? t().what : isBest.value && t().newBest}</p>
      <Figures
        figures={[
          [`${runs[dateOf()] ?? "–"}`, t().today],
          [`${bestRun() || "–"}`, t().best],
        ]}
      />
      <div class={`stack ${css.puzzleStart}`}>
        {puzzles === null && <Progress label={t().making} share={null} />}
        {typeof puzzles === "string" && (
          <>
            <Alert>{puzzles}</Alert>
            <Button action="again" onClick={() => set.value++}>
              {t().retry}
            </Button>
          </>
        )}
        {Array.isArray(puzzles) && (
          <Button kind="primary large" action="ready" onClick={start}>
            {last.value === null ? t().start : t().again}
          </Button>
        )}
      </div>
    </Page>
  );
}

function Run({ puzzles, end }: { puzzles: Puzzle[]; end: (solved: number) => void }) {
  const run = useMemo(() => new PuzzleRun(puzzles), []);
  const puzzle = run.puzzle.value;
  const stop = () => end(run.solved.peek());
  useRepeat(() => run.tick(), 200);
  // At each one solved, since a reload would end the run.
  useSignalEffect(() => addToSoloHistory({ runs: { [dateOf()]: run.solved.value } }));
  useBackStep(stop);
  useEffect(() => {
    if (!puzzle) stop();
  }, [puzzle]);
  const [shown, all] = [run.moves.value.length, puzzle?.moves.length ?? 1];
  const bar = run.isShowing.value ? (
    <Footer kind={css.puzzleBar}>
      <Clock run={run} />
      <p role="status">{t().answer(shown, all)}</p>
      <IconButton
        icon={shown < all ? "play" : "undo"}
        action="next-move"
        onClick={() => run.step()}
      >
        {shown < all ? t().nextMove : t().startAgain}
      </IconButton>
      <Button kind="quiet slim" action="next-puzzle" onClick={() => run.goOn()}>
        {t().goOn}
      </Button>
    </Footer>
  ) : (
    <Footer kind={css.puzzleBar}>
      <Clock run={run} />
      <p role="status">{t().task(all)}</p>
      <IconButton icon="undo" action="start-again" onClick={() => run.startAgain()}>
        {t().startAgain}
      </IconButton>
      <Button kind="quiet slim" action="skip-puzzle" onClick={() => run.showAnswer()}>
        {t().skip}
      </Button>
    </Footer>
  );
  return (
    <BoardView title={t().title} model={run.shown} game={run} footer={bar}>
      {(plan) => (
        <>
          <BoardNotices place={plan.notice}>
            <Notice />
          </BoardNotices>
          <CornerButton plan={plan} icon="close" action="leave-puzzles" onClick={stop}>
            {t().stop}
          </CornerButton>
        </>
      )}
    </BoardView>
  );
}

function Clock({ run }: { run: PuzzleRun }) {
  return (
    <span class={css.puzzleClock}>
      <span role="timer">{clock(Math.max(0, run.leftMs.value) + 999)}</span>
      <b title={t().solved(run.solved.value)}>{run.solved.value}</b>
    </span>
  );
}
