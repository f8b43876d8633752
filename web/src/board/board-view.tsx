// Mounts the board, gives it a plan for its size, and connects the input to it.
import { effect, type ReadonlySignal, useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { settings } from "../device/settings";
import * as css from "./board-view.module.css";
import { Board } from "./drawing/board";
import type { Model } from "./drawing/model";
import type { Looks } from "./drawing/painter";
import { showRivalry } from "./drawing/rivalry";
import { spriteKey } from "./drawing/scene";
import { chosenStyle } from "./face-style";
import type { Game } from "./input/intents";
import { Intents } from "./input/intents";
import { listenToKeys } from "./input/keys";
import { Pointers } from "./input/pointer";
import type { Plan, Wishes } from "./layout/plan";
import { plan } from "./layout/plan";
import type { Screen } from "./use-screen";
import { useScreen } from "./use-screen";

interface BoardViewProps {
  title: string;
  model: ReadonlySignal<Model>;
  /** Without one, the table is only to be looked at. */
  game?: Game;
  /** Of another person at this screen, whom `model` shows too. */
  second?: Game;
  arrange?: (wishes: Wishes) => Plan;
  /** The hand has just ended. */
  cardsGoHome?: boolean;
  /** Lies under the table, and takes its height from it. */
  footer?: ComponentChildren;
  /** How much to keep for `plan.words`. */
  wordsHeight?: (screen: Screen) => number;
  children: (plan: Plan) => ComponentChildren;
}

export function BoardView(props: BoardViewProps) {
  const { title, model, game, second, cardsGoHome, footer, wordsHeight, children } = props;
  const root = useRef<HTMLDivElement>(null);
  const board = useRef<Board | null>(null);
  const screen = useScreen(root);
  // As text, so that a move, which changes none of this, makes no new board.
  const wishes = useComputed(() => {
    const { players, seat, rules, television = false } = model.value;
    const wanted: Omit<Wishes & Looks, keyof Screen> = {
      players: players.length,
      seat,
      secondSeat: model.value.second?.seat,
      workPiles: rules.work_piles,
      television,
      leftHanded: settings.leftHanded.value,
      words: wordsHeight && screen.value ? wordsHeight(screen.value) : 0,
      ...chosenStyle(),
      showsHands: settings.hands.value,
    };
    return screen.value && JSON.stringify({ ...screen.value, ...wanted });
  }).value;
  const current = useMemo(
    () => (wishes ? plan(JSON.parse(wishes), props.arrange) : null),
    [wishes],
  );

  useLayoutEffect(() => {
    // A caret outlives its field, and Chromium then looks for its place in every frame.
    if (!document.activeElement?.matches("input")) getSelection()?.removeAllRanges();
  }, []);

  useLayoutEffect(() => {
    if (!root.current || !current || !wishes) return;
    const made = new Board(root.current, current, JSON.parse(wishes));
    const listening = new AbortController();
    const element = root.current;
    const players = [game, second].flatMap((each) =>
      each ? [connectInput(element, made, each, listening.signal)] : [],
    );
    const held = () =>
      Object.fromEntries(players.map(({ game, held }) => [game.model().seat, held.value]));
    const stops = [
      model.subscribe(() => {
        for (const each of players) each.dropIfGone();
      }),
      effect(() => made.show(model.value, held())),
    ];
    made.painter.paint();
    board.current = made;
    return () => {
      for (const stop of stops) stop();
      listening.abort();
      made.close();
    };
  }, [current, game, second, model]);

  useLayoutEffect(() => {
    if (cardsGoHome) board.current?.flyHome(model.peek());
  }, [cardsGoHome]);

  return (
    <main class={footer ? `${css.table} ${css.withFooter}` : css.table}>
      <h1 class="unseen">{title}</h1>
      <div class={css.inset} style={`--text:${current?.text ?? 1}`}>
        <div class={css.board} translate={false} ref={root} />
        {current && children(current)}
      </div>
      {footer}
    </main>
  );
}

function connectInput(root: HTMLElement, board: Board, game: Game, signal: AbortSignal): Intents {
  const intents = new Intents(game, (card) =>
    board.painter.cards.shake(spriteKey(game.model().seat ?? -1, card)),
  );
  const pointers = new Pointers(root, board, intents, signal);
  listenToKeys(root, intents, () => pointers.flip(), signal);
  const stop = game.watchRivals?.((news) =>
    news.type === "flipping" ? pointers.playFromWaste() : showRivalry(board, news),
  );
  signal.addEventListener("abort", () => stop?.());
  return intents;
}
