// The ways to friends' tables.
import { useSignal } from "@preact/signals";
import { hasServer, linkedServer, pathAfterHash, ROOT } from "../../device/site";
import { isShortCode, tidyCode } from "../../protocol/codes";
import { accessTo } from "../../session/server/api";
import { Alert } from "../../ui/alert";
import { useRouting } from "../../ui/routing";
import { t } from "./words";

const takesCodes = hasServer || !!linkedServer;

/** `attempt` runs an action, and says why if it fails. */
export function CodeField({ attempt }: { attempt: (action: () => Promise<void>) => void }) {
  const routing = useRouting();
  const isBad = useSignal(false);
  const isEmpty = useSignal(true);
  const open = async (typed: string) => {
    const [path, code] = [pathAfterHash(typed), tidyCode(typed)];
    const link = /https?:\/\/\S+\/t\/\S+/.exec(typed)?.[0];
    isBad.value = false;
    // A table belongs to its own site. Anything else after a # plays anywhere.
    if (path && (!link || link.startsWith(ROOT.href)))
      routing.goTo(typed.slice(typed.indexOf(path)).trim());
    else if (hasServer && isShortCode(code))
      routing.goTo(`/t/${(await accessTo(code).info()).code}`);
    else if (link) location.assign(link);
    else if (linkedServer && isShortCode(code)) location.assign(`${linkedServer}/t/${code}`);
    else isBad.value = true;
  };
  const join = (event: SubmitEvent) => {
    event.preventDefault();
    attempt(() => open(`${new FormData(event.target as HTMLFormElement).get("code")}`));
  };
  return (
    <>
      <form class="field" onSubmit={join}>
        <label for="code">{takesCodes ? t().code : t().link}</label>
        <input
          id="code"
          name="code"
          type="text"
          class="code"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          onInput={({ currentTarget }) => {
            isEmpty.value = !currentTarget.value;
          }}
        />
        {!isEmpty.value && (
          <button type="submit" class="button solid">
            {t().join}
          </button>
        )}
      </form>
      {isBad.value && <Alert>{takesCodes ? t().badCode : t().badLink}</Alert>}
    </>
  );
}

/** A static site can send friends to a server, and host no tables itself. */
export function FriendsElsewhere({ server }: { server: string }) {
  return (
    <>
      <a class="button solid large" data-action="invite" href={server}>
        {t().offline.friends}
      </a>
      <p class="small">{t().offline.friendsAt(new URL(server).host)}</p>
    </>
  );
}
