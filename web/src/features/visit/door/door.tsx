// Waiting to be let in.
import { useState } from "preact/hooks";
import { keepOperatorKey, operatorKey } from "../../../device/secrets";
import { settings } from "../../../device/settings";
import { hasServer } from "../../../device/site";
import { listOf } from "../../../i18n";
import type { Knocking } from "../../../protocol/messages";
import { explainFailure } from "../../../session/failures";
import { createTable } from "../../../session/server/api";
import { Alert } from "../../../ui/alert";
import { Button } from "../../../ui/button";
import { Page } from "../../../ui/page";
import { useRouting } from "../../../ui/routing";
import { LessonOffer } from "../../../widgets/help-buttons";
import { moveTo } from "../new-table";
import { t } from "./words";

interface DoorProps {
  knocking: Knocking;
  /** Knocks again, with whatever key the browser now has. */
  again: () => void;
  back: () => void;
}

export function Door({ knocking, again, back }: DoorProps) {
  const { name, member, approvers, reason, founder } = knocking;
  const routing = useRouting();
  const [problem, setProblem] = useState("");
  const startOwn = () =>
    createTable(settings.houseRules.value).then(
      (code) => moveTo(routing, code, name),
      (error) => setProblem(explainFailure(error)),
    );
  const tryKey = (event: SubmitEvent) => {
    event.preventDefault();
    keepOperatorKey(`${new FormData(event.target as HTMLFormElement).get("key")}`);
    again();
  };
  return (
    <Page kind="narrow">
      <h1 translate={false}>{founder ? t().whose(founder) : t().doorTitle}</h1>
      <p>{t().reasons[reason]}</p>
      <p class="callout" role="status">
        {approvers.length
          ? t().ask(
              listOf(
                approvers.map((each) =>
                  each === name && member !== null ? t().otherDevice : each,
                ),
                "or",
              ),
            )
          : reason === "no_regular"
            ? t().soon
            : t().nobody}
      </p>
      {name && member === null && <LessonOffer kind="primary" />}
      {(name || member !== null) && (
        <Button
          kind={approvers.length ? "quiet" : "solid"}
          action="own-table"
          onClick={hasServer ? startOwn : () => routing.goTo("/invite")}
        >
          {t().ownTable}
        </Button>
      )}
      <Button action="cancel" onClick={back}>
        {reason === "new_device" ? t().otherName : t().cancel}
      </Button>
      {problem && <Alert>{problem}</Alert>}
      {hasServer && (
        <details class="small" open={!!operatorKey() || (!approvers.length && member !== null)}>
          <summary>{t().operator}</summary>
          <form class="field" onSubmit={tryKey}>
            <label for="key">{t().key}</label>
            <input id="key" name="key" type="password" required autocomplete="off" />
            <button type="submit" class="button">
              {t().join}
            </button>
          </form>
          {operatorKey() && <p class="problem">{t().wrongKey}</p>}
        </details>
      )}
    </Page>
  );
}
