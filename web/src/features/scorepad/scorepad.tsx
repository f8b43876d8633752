// Keeps the score of a game with real cards. It needs neither a server nor the engine.
import { useSignal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { newId } from "../../device/ids";
import type { Pad } from "../../device/pads";
import { addPads, changePad, deletePad, storedPads } from "../../device/pads";
import { stayAwake } from "../../device/platform";
import { load, save } from "../../device/storage";
import { Button } from "../../ui/button";
import { Page } from "../../ui/page";
import { useQuestion } from "../../ui/question";
import { useBackStep } from "../../ui/routing";
import { useListener } from "../../ui/use-listener";
import { addUp, setAside, strikeOut, takeUp } from "./drafts";
import { effectOnEnding, effectOnTotals } from "./effects";
import { Entry } from "./entry";
import { PadList } from "./pad-list";
import * as css from "./scorepad.module.css";
import type { Terms } from "./setup";
import { ofThoseWhoStayed, Setup } from "./setup";
import { Standing } from "./standing";
import { t } from "./words";

type Edit = (pad: Pad) => Pad;

const isBlank = ({ hands, draft, unfinished }: Pad) => !hands.length && !draft && !unfinished;

export function ScorePad() {
  const [pads, setPads] = useState(storedPads());
  // Only this tab's: the next visit opens the latest.
  const chosen = useSignal(load("pad", pads[0]?.id, "tab"));
  const setup = useSignal<"new" | "change" | null>(null);
  const isFresh = useSignal(false);
  const [ask, question] = useQuestion();
  const pad = pads.find(({ id }) => id === chosen.value);
  const readAgain = () => setPads(storedPads());
  const showSetup = (kind: typeof setup.value) => () => {
    [setup.value, isFresh.value] = [kind, false];
  };
  const open = (id: string) => {
    save("pad", id, "tab");
    chosen.value = id;
    readAgain();
    showSetup(null)();
  };
  const begin = ({ names, rules, no_penalty }: Terms) => {
    const id = newId();
    if (pad && isBlank(pad)) deletePad(pad.id);
    addPads([{ id, at: Date.now(), names, rules, no_penalty, hands: [] }]);
    open(id);
  };
  const keep = (edit: Edit, hasNewHand = false) => {
    if (pad) changePad(pad.id, edit);
    readAgain();
    [setup.value, isFresh.value] = [null, hasNewHand];
  };
  useBackStep(setup.value && pad ? showSetup(null) : pad?.draft ? () => keep(setAside) : null);
  useEffect(stayAwake, []);
  useListener("storage", readAgain);

  const effectOf = (edit: Edit, ...effects: (typeof effectOnEnding)[]) =>
    pad
      ? effects
          .map((effect) => effect(pad, edit(pad)))
          .join(" ")
          .trim()
      : "";
  const keepOrAsk = (edit: Edit, asks: boolean) => {
    const text = effectOf(edit, effectOnEnding, effectOnTotals);
    if (asks) ask({ title: t().changeTitle, text, yes: t().changeIt, act: () => keep(edit) });
    else keep(edit);
  };
  const changeTerms = (terms: Terms) => {
    const edit: Edit = (each) => ({ ...each, ...terms });
    keepOrAsk(edit, !!effectOf(edit, effectOnEnding, effectOnTotals));
  };

  if (!pad || setup.value) {
    const changed = setup.value === "change" && pad;
    return (
      <Page kind={`narrow ${css.padSetup}`}>
        <h1>{t().title}</h1>
        <p>{t().why}</p>
        <Setup
          from={changed || ofThoseWhoStayed(pad ?? pads[0] ?? { names: ["", ""], rules: {} })}
          knownNames={[
            ...new Set(
              pads.flatMap(({ names }) => names.filter((name, n) => name !== t().player(n + 1))),
            ),
          ]}
          isNew={!changed}
          isUnderWay={!!changed && !isBlank(changed)}
          done={changed ? changeTerms : begin}
          cancel={pad && showSetup(null)}
        />
        {!changed && (
          <PadList
            pads={pads}
            open={open}
            remove={(id) => {
              deletePad(id);
              readAgain();
            }}
          />
        )}
        {question}
      </Page>
    );
  }
  if (pad.draft) {
    const isNew = pad.draft.index >= pad.hands.length;
    const saveHand = () => {
      const now = Date.now();
      const edit: Edit = (each) => addUp(each, now);
      if (isNew) keep(edit, true);
      else keepOrAsk(edit, !!effectOf(edit, effectOnEnding));
    };
    const remove = () =>
      ask({
        title: t().deleteHand,
        text: effectOf(strikeOut, effectOnEnding, effectOnTotals) || t().sameTotals,
        yes: t().delete,
        act: () => keep(strikeOut),
      });
    return (
      <Page kind="wide">
        <Entry
          key={pad.draft.index}
          pad={pad}
          draft={pad.draft}
          change={(draft) => keep((each) => ({ ...each, draft }))}
          save={saveHand}
          cancel={() => keep((each) => ({ ...each, draft: undefined }))}
          remove={remove}
        />
        {question}
      </Page>
    );
  }
  return (
    <Standing
      key={pad.id}
      pad={pad}
      isFresh={isFresh.value}
      enter={(index) => keep((each) => takeUp(each, index))}
      playAgain={() => begin(ofThoseWhoStayed(pad))}
    >
      <div class="row lesser">
        <Button kind="quiet" icon="sliders" action="change-pad" onClick={showSetup("change")}>
          {t().change}
        </Button>
        <Button kind="quiet" icon="people" action="new-pad" onClick={showSetup("new")}>
          {t().others}
        </Button>
      </div>
    </Standing>
  );
}
