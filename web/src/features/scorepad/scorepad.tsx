// Keeps the score of a game with real cards. It needs neither a server nor the engine.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { newId } from "../../device/ids";
import type { Pad } from "../../device/pads";
import { addPads, deletePad, storedPads } from "../../device/pads";
import { stayAwake } from "../../device/platform";
import { canSave } from "../../device/storage";
import { dateAndTime, more, t } from "../../i18n";
import { Button } from "../../ui/button";
import { Page } from "../../ui/page";
import { useBackStep } from "../../ui/routing";
import { HandScores } from "../../ui/scores/hand-scores";
import { Entry } from "./entry";
import { standingOf } from "./scoring";
import { Setup } from "./setup";
import { Standing } from "./standing";

const EARLIER_SHOWN = 5;

export function ScorePad() {
  const current = useSignal(storedPads()[0]);
  const setup = useSignal<"new" | "change" | null>(null);
  const isFresh = useSignal(false);
  const [pad, words] = [current.value, more().pad];
  const keep = (next: Pad, hasNewHand = false) => {
    current.value = { ...next, at: Math.max(Date.now(), next.at + 1) };
    addPads([current.value]);
    [setup.value, isFresh.value] = [null, hasNewHand];
  };
  const begin = ({ names, rules, no_penalty }: Pick<Pad, "names" | "rules" | "no_penalty">) => {
    if (pad && !pad.hands.length) deletePad(pad.id);
    keep({ id: newId(), at: pad?.at ?? 0, names, rules, no_penalty, hands: [] });
  };
  const showSetup = (kind: typeof setup.value) => () => {
    [setup.value, isFresh.value] = [kind, false];
  };
  const cancel = () => pad && keep({ ...pad, draft: undefined });
  useBackStep(pad?.draft ? cancel : setup.value && showSetup(null));
  useEffect(stayAwake, []);
  useEffect(() => {
    const followOtherTab = () => {
      current.value = storedPads()[0];
    };
    const onStorage = ({ key }: StorageEvent) => key?.endsWith(":pads") && followOtherTab();
    addEventListener("storage", onStorage);
    return () => removeEventListener("storage", onStorage);
  }, []);

  if (!pad || setup.value) {
    const changed = setup.value === "change" && pad;
    const earlier = storedPads()
      .filter(({ hands }) => hands.length)
      .slice(0, EARLIER_SHOWN);
    return (
      <Page kind="narrow pad-setup">
        <h1>{t().titles.pad}</h1>
        <p>{words.why}</p>
        <Setup
          from={pad ?? { names: ["", ""], rules: {} }}
          isUnderWay={!!changed && pad.hands.length > 0}
          done={(terms) => (changed ? keep({ ...pad, ...terms }) : begin(terms))}
        />
        {!canSave() && <p class="problem">{words.unsaved}</p>}
        {pad && (
          <Button kind="quiet" action="cancel" onClick={showSetup(null)}>
            {t().cancel}
          </Button>
        )}
        {!changed && earlier.length > 0 && <h2>{words.earlier}</h2>}
        {!changed && (
          <HandScores
            hands={earlier.map((each) => ({
              title: dateAndTime(each.at),
              names: each.names,
              scores: standingOf(each).map(({ total }) => total),
            }))}
            action="earlier-pad"
            open={(n) => earlier[n] && keep(earlier[n])}
          />
        )}
      </Page>
    );
  }
  if (pad.draft) {
    const { index, ...hand } = pad.draft;
    const withHand = (...hands: Pad["hands"]) => ({
      ...pad,
      hands: [...pad.hands.slice(0, index), ...hands, ...pad.hands.slice(index + 1)],
      draft: undefined,
    });
    return (
      <Page kind="wide">
        <Entry
          pad={pad}
          draft={pad.draft}
          change={(draft) => keep({ ...pad, draft })}
          save={() => keep(withHand(hand), index === pad.hands.length)}
          cancel={cancel}
          remove={() => keep(withHand())}
        />
      </Page>
    );
  }
  const enter = (index: number) =>
    keep({
      ...pad,
      draft: { index, ...(pad.hands[index] ?? { counts: pad.names.map(() => ({})) }) },
    });
  return (
    <Standing
      key={pad.id}
      pad={pad}
      isFresh={isFresh.value}
      enter={enter}
      playAgain={() => begin(pad)}
    >
      <div class="row lesser">
        <Button kind="quiet" icon="sliders" action="change-pad" onClick={showSetup("change")}>
          {words.change}
        </Button>
        <Button kind="quiet" icon="people" action="new-pad" onClick={showSetup("new")}>
          {words.fresh}
        </Button>
      </div>
    </Standing>
  );
}
