// The ways to friends' tables.
import { useSignal } from "@preact/signals";
import { linkedServer } from "../../device/site";
import { tidyCode } from "../../protocol/codes";
import { accessTo } from "../../session/server/api";
import { Alert } from "../../ui/alert";
import { useRouting } from "../../ui/routing";
import * as css from "./home.module.css";
import { t } from "./words";

const CODE_LENGTH = 6;

/** `attempt` runs an action, and says why if it fails. */
export function CodeField({ attempt }: { attempt: (action: () => Promise<void>) => void }) {
  const routing = useRouting();
  const isBad = useSignal(false);
  const join = (event: SubmitEvent) => {
    event.preventDefault();
    const code = tidyCode(`${new FormData(event.target as HTMLFormElement).get("code")}`);
    isBad.value = code.length !== CODE_LENGTH;
    attempt(async () => {
      if (isBad.value) return;
      if (linkedServer) location.assign(`${linkedServer}/t/${code}`);
      else routing.goTo(`/t/${(await accessTo(code).info()).code}`);
    });
  };
  return (
    <>
      <form class="field" onSubmit={join}>
        <label for="code">{t().code}</label>
        <input
          id="code"
          name="code"
          type="text"
          class="code"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
        />
        <button type="submit" class="button">
          {t().join}
        </button>
      </form>
      {isBad.value && <Alert>{t().badCode}</Alert>}
    </>
  );
}

/** A static site has no tables of its own. */
export function FriendsElsewhere() {
  if (!linkedServer) {
    return (
      <details class={css.withFriends}>
        <summary>{t().offline.friends}</summary>
        <p>{t().offline.howToHost}</p>
      </details>
    );
  }
  return (
    <>
      <a class="button solid large" data-action="invite" href={linkedServer}>
        {t().offline.friends}
      </a>
      <p class="small">{t().offline.friendsAt(new URL(linkedServer).host)}</p>
      <CodeField attempt={(action) => action()} />
    </>
  );
}
