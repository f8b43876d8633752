// The pad's scores, on the cloth.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Pad } from "../../device/pads";
import { prefersStillness } from "../../device/platform";
import { more, t } from "../../i18n";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Page } from "../../ui/page";
import { HandScores } from "../../ui/scores/hand-scores";
import { Podium } from "../../ui/scores/podium";
import { Skip } from "../../ui/scores/skip";
import { Sums } from "../../ui/scores/sums";
import { COUNT_MS, Track } from "../../ui/scores/track";
import { unfinishedAt } from "./drafts";
import { outcomeOf, rulesOf, scoresOf, standingOf } from "./scoring";

interface StandingProps {
  pad: Pad;
  /** A hand has just been added. */
  isFresh: boolean;
  enter: (hand: number) => void;
  playAgain: () => void;
  children: ComponentChildren;
}

export function Standing({ pad, isFresh, enter, playAgain, children }: StandingProps) {
  const isCounting = useSignal(isFresh && !prefersStillness());
  const dialog = useSignal<"sums" | "hands" | null>(null);
  const show = (name: typeof dialog.value) => () => {
    dialog.value = name;
  };
  const stopCounting = () => {
    isCounting.value = false;
  };
  useEffect(() => {
    const timer = setTimeout(stopCounting, COUNT_MS);
    return () => clearTimeout(timer);
  }, []);
  const [rules, sides, words] = [rulesOf(pad), standingOf(pad), more().pad];
  const { isOver, isTied, leaders, hands: counted } = outcomeOf(pad);
  const isFinal = isOver && !isCounting.value;
  const verdict =
    leaders.length > 1 ? t().scores.draw : t().scores.wins(pad.names[leaders[0] ?? 0] ?? "");
  const hands = pad.hands.map((hand, n) => ({
    title: [
      t().table.hand(n + 1),
      n >= counted && words.doesNotCount,
      unfinishedAt(pad, n) && words.halfCorrected,
    ]
      .filter(Boolean)
      .join(" · "),
    names: pad.names,
    scores: scoresOf(hand, rules),
  }));
  const next = unfinishedAt(pad, hands.length) ? words.goOn : words.enter;
  return (
    <Page kind="wide on-cloth">
      <div class={isFinal ? "scoring final" : "scoring"}>
        <header>
          <p class="eyebrow">{t().lobby.goal(rules)}</p>
          <h1>
            <bdi>
              {isFinal ? verdict : hands.length ? words.after(hands.length) : t().titles.pad}
            </bdi>
          </h1>
        </header>
        {isFinal && <Podium sides={sides} celebrates={isFresh} />}
        <Track
          sides={sides}
          goal={rules.hands ? null : rules.target}
          isCounting={isCounting.value}
        />
        {isTied && <p class="small">{t().scores.tie}</p>}
        {counted < hands.length && <p class="small">{words.uncounted(counted)}</p>}
        {hands.length > 0 && (
          <div class="row">
            <Button icon="plus" action="sums" onClick={show("sums")}>
              {t().scores.sums}
            </Button>
            <Button icon="pencil" action="correct" onClick={show("hands")}>
              {words.correct}
            </Button>
          </div>
        )}
        {children}
      </div>
      <div class="ready-bar">
        <Button
          kind="primary large"
          action={isFinal ? "pad-again" : "enter-hand"}
          onClick={isFinal ? playAgain : () => enter(hands.length)}
        >
          {isFinal ? words.again : next(hands.length + 1)}
        </Button>
      </div>
      {isCounting.value && <Skip skip={stopCounting} />}
      {dialog.value === "sums" && (
        <Dialog title={t().scores.sums} close={show(null)}>
          <div class="stack">
            {sides.map((side, n) => (
              <Sums key={n} {...side} />
            ))}
          </div>
        </Dialog>
      )}
      {dialog.value === "hands" && (
        <Dialog title={words.correct} close={show(null)}>
          <HandScores hands={hands} action="correct-hand" open={enter} />
        </Dialog>
      )}
    </Page>
  );
}
