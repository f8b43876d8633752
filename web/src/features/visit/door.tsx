// Waiting to be let in.
import { useSignal } from "@preact/signals";
import { keepOperatorKey, operatorKey } from "../../device/secrets";
import { settings } from "../../device/settings";
import { listOf, more, t } from "../../i18n";
import type { Knocking } from "../../protocol/messages";
import { explainFailure } from "../../session/failures";
import { createTable } from "../../session/server/api";
import { Button } from "../../ui/button";
import { Page } from "../../ui/page";
import { useRouting } from "../../ui/routing";
import { moveTo } from "./new-table";

export interface DoorProps {
  knocking: Knocking;
  /** Knocks again, with whatever key the browser now has. */
  again: () => void;
  back: () => void;
}

export function Door({ knocking, again, back }: DoorProps) {
  const words = more().door;
  const { name, member, approvers, reason, founder } = knocking;
  const [routing, problem] = [useRouting(), useSignal("")];
  const startOwn = () =>
    createTable(settings.houseRules.value).then(
      (code) => moveTo(routing, code, name),
      (error) => {
        problem.value = explainFailure(error);
      },
    );
  const tryKey = (event: SubmitEvent) => {
    event.preventDefault();
    keepOperatorKey(`${new FormData(event.target as HTMLFormElement).get("key")}`);
    again();
  };
  return (
    <Page kind="narrow">
      <h1 translate={false}>{founder ? words.whose(founder) : words.title}</h1>
      <p>{words.reasons[reason]}</p>
      <p class="waiting" role="status">
        {approvers.length
          ? words.ask(
              listOf(
                approvers.map((each) =>
                  each === name && member !== null ? words.otherDevice : each,
                ),
                "or",
              ),
            )
          : reason === "no_regular"
            ? words.soon
            : words.nobody}
      </p>
      {(name || member !== null) && (
        <Button kind="solid" action="own-table" onClick={startOwn}>
          {words.ownTable}
        </Button>
      )}
      <Button action="cancel" onClick={back}>
        {t().cancel}
      </Button>
      {problem.value && (
        <p class="problem" role="alert">
          {problem.value}
        </p>
      )}
      <details class="small" open={!!operatorKey() || (!approvers.length && member !== null)}>
        <summary>{words.operator}</summary>
        <form class="field" onSubmit={tryKey}>
          <label for="key">{words.key}</label>
          <input id="key" name="key" type="password" required autocomplete="off" />
          <button type="submit" class="button">
            {t().home.join}
          </button>
        </form>
        {operatorKey() && <p class="problem">{t().hosting.wrongKey}</p>}
      </details>
    </Page>
  );
}
