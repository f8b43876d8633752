// Between giving a name and having a seat.
import { keepOperatorKey, operatorKey } from "../../device/secrets";
import { listOf, t } from "../../i18n";
import type { Knocking } from "../../protocol/messages";
import { Button } from "../../ui/button";
import { Page } from "../../ui/page";
import type { Arrive } from "./name-form";

interface TakenProps {
  name: string;
  member?: number;
  join: Arrive;
  back: () => void;
}

export function NameTaken({ name, member, join, back }: TakenProps) {
  const words = t().invitation;
  return (
    <Page kind="narrow">
      <h1 class="sentence" translate={false}>
        {words.taken(name)}
      </h1>
      <Button kind="primary large" action="is-me" onClick={() => join({ member })}>
        {words.isMe}
      </Button>
      <Button action="not-me" onClick={() => join({ name })}>
        {words.notMe}
      </Button>
      <Button kind="quiet" action="cancel" onClick={back}>
        {words.otherName}
      </Button>
    </Page>
  );
}

interface WaitingProps {
  knocking: Knocking;
  /** Knocks again, with whatever key the browser now has. */
  again: () => void;
  back: () => void;
}

export function WaitingToBeLetIn({ knocking, again, back }: WaitingProps) {
  const words = t().knocking;
  const { name, member, barred, approvers } = knocking;
  const tryKey = (event: SubmitEvent) => {
    event.preventDefault();
    keepOperatorKey(`${new FormData(event.target as HTMLFormElement).get("key")}`);
    again();
  };
  return (
    <Page kind="narrow">
      <h1>{words.title}</h1>
      <p>
        {barred ? words.wasRemoved : member === null ? words.isLocked : words.isNewDevice(name)}
      </p>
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
          : words.nobody}
      </p>
      <Button action="cancel" onClick={back}>
        {t().cancel}
      </Button>
      <details class="small" open={!!operatorKey() || (!approvers.length && member !== null)}>
        <summary>{words.operator}</summary>
        <form class="field" onSubmit={tryKey}>
          <label for="key">{words.key}</label>
          <input id="key" name="key" type="password" required autocomplete="off" />
          <button type="submit" class="button">
            {t().home.join}
          </button>
        </form>
        {operatorKey() && <p class="problem">{words.wrongKey}</p>}
      </details>
    </Page>
  );
}
