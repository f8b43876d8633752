// The pad's scores, on the cloth.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Pad } from "../../device/pads";
import { prefersStillness } from "../../device/platform";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { HandScores } from "../../widgets/scores/hand-scores";
import { Podium } from "../../widgets/scores/podium";
import { ScorePage } from "../../widgets/scores/score-page";
import { Skip } from "../../widgets/scores/skip";
import { COUNT_MS } from "../../widgets/scores/timing";
import { Track } from "../../widgets/scores/track";
import { Sums } from "../../widgets/sums/sums";
import { unfinishedAt } from "./drafts";
import { outcomeOf, playersIn, rulesOf, scoresOf, standingOf } from "./scoring";
import { t } from "./words";

interface StandingProps {
  pad: Pad;
  /** A hand has just been added. */
  isFresh: boolean;
  enter: (hand: number) => void;
  playAgain: () => void;
  children: ComponentChildren;
}

export function Standing({ pad, isFresh, enter, playAgain, children }: StandingProps) {
  const [isCounting, setCounting] = useState(isFresh && !prefersStillness());
  const [dialog, setDialog] = useState<"sums" | "hands" | null>(null);
  const show = (name: typeof dialog) => () => setDialog(name);
  const stopCounting = () => setCounting(false);
  useEffect(() => {
    const timer = setTimeout(stopCounting, COUNT_MS);
    return () => clearTimeout(timer);
  }, []);
  const [rules, sides] = [rulesOf(pad), standingOf(pad)];
  const { isOver, isTied, leaders, hands: counted } = outcomeOf(pad);
  const last = pad.hands[counted - 1];
  const played = sides.filter((_, player) => last && playersIn(last).includes(player));
  const isFinal = isOver && !isCounting;
  const verdict = leaders.length > 1 ? t().draw : t().wins(pad.names[leaders[0] ?? 0] ?? "");
  const hands = pad.hands.map((hand, n) => ({
    title: [
      t().handNumber(n + 1),
      n >= counted && t().doesNotCount,
      unfinishedAt(pad, n) && t().halfCorrected,
    ]
      .filter(Boolean)
      .join(" · "),
    names: playersIn(hand).map((player) => pad.names[player] ?? ""),
    scores: scoresOf(hand, rules).filter((_, player) => playersIn(hand).includes(player)),
  }));
  const next = unfinishedAt(pad, hands.length) ? t().goOn : t().enter;
  const bar = (
    <div class="action-bar">
      <Button
        kind="primary large"
        action={isFinal ? "pad-again" : "enter-hand"}
        onClick={isFinal ? playAgain : () => enter(hands.length)}
      >
        {isFinal ? t().again : next(hands.length + 1)}
      </Button>
    </div>
  );
  const headline = isFinal ? verdict : hands.length ? t().after(hands.length) : t().title;
  return (
    <ScorePage eyebrow={t().goal(rules)} headline={headline} isFinal={isFinal} bar={bar}>
      {isFinal && <Podium sides={played} celebrates={isFresh} />}
      <Track sides={sides} rules={rules} isCounting={isCounting} />
      {isTied && <p class="small">{t().tie}</p>}
      {counted < hands.length && <p class="small">{t().uncounted(counted)}</p>}
      {hands.length > 0 && (
        <div class="row">
          <Button icon="plus" action="sums" onClick={show("sums")}>
            {t().sums}
          </Button>
          <Button icon="pencil" action="correct" onClick={show("hands")}>
            {t().correct}
          </Button>
        </div>
      )}
      {children}

      {isCounting && <Skip skip={stopCounting} />}
      {dialog === "sums" && (
        <Dialog title={t().sums} close={show(null)} isStack>
          {played.map((side, n) => (
            <Sums key={n} {...side} />
          ))}
        </Dialog>
      )}
      {dialog === "hands" && (
        <Dialog title={t().correct} close={show(null)}>
          <HandScores hands={hands} action="correct-hand" open={enter} />
        </Dialog>
      )}
    </ScorePage>
  );
}
