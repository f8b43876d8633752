// Entering or correcting one hand.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Count, Draft, Pad } from "../../device/pads";
import { Alert } from "../../ui/alert";
import { Button } from "../../ui/button";
import { Choice } from "../../ui/fields";
import { useQuestion } from "../../ui/question";
import { Emblem } from "../../widgets/emblem";
import { Keypad } from "./keypad";
import * as css from "./scorepad.module.css";
import { callerOf, doubtAbout, emptiers, faceOf, playersIn, rulesOf } from "./scoring";
import { t } from "./words";

interface EntryProps {
  pad: Pad;
  draft: Draft;
  change: (draft: Draft) => void;
  save: () => void;
  cancel: () => void;
  remove: () => void;
}

type Kind = Exclude<keyof Count, "out">;

const USUAL = { centre: 23, kings: 4 };

export function Entry({ pad, draft, change, save, cancel, remove }: EntryProps) {
  const rules = rulesOf(pad);
  const kinds: Kind[] = rules.king_bonus ? ["centre", "nerts", "kings"] : ["centre", "nerts"];
  const rows = playersIn(draft).map((player) => ({ name: pad.names[player] ?? "", player }));
  const cells = rows.flatMap((row) => kinds.map((kind) => ({ ...row, kind })));
  const firstEmpty = ({ counts }: Draft) =>
    cells.findIndex(({ player, kind }) => counts[player]?.[kind] === undefined);
  const [current, goTo] = useState(firstEmpty(draft));
  const [ask, question] = useQuestion();
  const table = useRef<HTMLTableElement>(null);
  const cell = cells[current];
  useLayoutEffect(() => {
    const field = table.current?.querySelectorAll("input")[current];
    field?.focus({ preventScroll: true });
    field?.scrollIntoView({ block: "nearest" });
  }, [current]);

  const set = (player: number, kind: Kind, value?: number) => {
    const counts = draft.counts.map((each, n) =>
      n === player ? { ...each, [kind]: value } : each,
    );
    change({ ...draft, counts });
    return { ...draft, counts };
  };

  const doubts = draft.counts.flatMap((count, player) => {
    const doubt = doubtAbout(count, rules);
    return doubt ? [`${pad.names[player]}: ${doubt}`] : [];
  });
  const finish = () =>
    doubts.length
      ? ask({ title: t().doubtTitle, text: doubts.join(" "), yes: t().keep, act: save })
      : save();
  const nextOnEnter = (event: KeyboardEvent) => {
    if (event.key !== "Enter") return;
    // Or the same press would answer the question that it opens.
    event.preventDefault();
    if (firstEmpty(draft) < 0) finish();
    else goTo(firstEmpty(draft));
  };
  const out = emptiers(draft);
  return (
    <div class={css.padEntry}>
      <div class={css.padCounts}>
        <div class="title-row">
          <h1>{t().handNumber(draft.index + 1)}</h1>
          <Button kind="quiet" action="cancel-hand" onClick={cancel}>
            {t().cancel}
          </Button>
        </div>
        <table ref={table}>
          <thead>
            <tr>
              <td />
              {kinds.map((kind) => (
                <th key={kind} scope="col">
                  {t().cardCounts[kind]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ name, player }, row) => (
              <tr key={player}>
                <th scope="row">
                  <span class="named">
                    <Emblem name={faceOf(player).emblem} back={faceOf(player).back} />
                    <bdi>{name}</bdi>
                  </span>
                </th>
                {kinds.map((kind, column) => (
                  <td key={kind}>
                    <input
                      type="text"
                      inputMode="none"
                      maxLength={3}
                      class={cell?.player === player && cell.kind === kind ? css.current : ""}
                      aria-label={`${name}: ${t().asks[kind]}`}
                      aria-invalid={!!doubtAbout(draft.counts[player] ?? {}, rules)}
                      value={draft.counts[player]?.[kind] ?? ""}
                      onFocus={({ currentTarget }) => {
                        currentTarget.select();
                        goTo(row * kinds.length + column);
                      }}
                      onClick={() => goTo(row * kinds.length + column)}
                      onInput={({ currentTarget: { value } }) =>
                        set(player, kind, /^\d+$/.test(value) ? Number(value) : undefined)
                      }
                      onKeyDown={nextOnEnter}
                    />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <Alert>{doubts.join(" ")}</Alert>
        {rules.call_bonus > 0 && out.length > 1 && (
          <div class="choices">
            <p>{t().whoCalled}</p>
            {out.map((caller) => (
              <Choice
                key={caller}
                name="caller"
                isOn={caller === callerOf(draft)}
                choose={() => change({ ...draft, caller })}
              >
                {pad.names[caller] ?? ""}
              </Choice>
            ))}
          </div>
        )}
      </div>
      <div class={css.padKeys}>
        {cell && (
          <>
            <p>
              <bdi>{cell.name}</bdi>: {t().asks[cell.kind]}
            </p>
            <Keypad
              key={current}
              usual={cell.kind === "nerts" ? rules.nerts_size : USUAL[cell.kind]}
              choose={(value) => goTo(firstEmpty(set(cell.player, cell.kind, value)))}
            />
          </>
        )}
        {firstEmpty(draft) < 0 && (
          <Button kind="primary large" action="save-hand" onClick={finish}>
            {t().addUp}
          </Button>
        )}
        {!cell && draft.index < pad.hands.length && (
          <Button kind="quiet" action="delete-hand" onClick={remove}>
            {t().deleteHand}
          </Button>
        )}
      </div>
      {question}
    </div>
  );
}
