import { t } from "../../i18n";
import type { AtTable } from "../../session/at-table";
import { Button, IconButton } from "../../ui/button";
import { useQuestion } from "../../ui/question";
import { mayRemove, removalQuestion } from "./removal";

/** Those who have no seat: the watchers, and for the host the screens and the removed. */
export function OthersList({ session, view }: AtTable) {
  const [ask, question] = useQuestion();
  const words = t().lobby;
  const screens = view.is_host ? view.screens : [];
  const watchers = [
    ...view.watchers,
    ...screens.map((watcher) => ({ watcher, name: words.screen, member: null, waiting: false })),
  ];
  const removed = view.is_host ? view.members.filter(({ barred }) => barred) : [];
  if (!watchers.length && !removed.length) return null;
  return (
    <>
      <ul class="seat-list others">
        {watchers.map(({ watcher, name, member, waiting }) => (
          <li key={watcher}>
            <span class="who">
              <bdi>{name}</bdi>
              <small>
                {[
                  watcher === view.watcher && words.you,
                  name === view.host_name && words.host,
                  waiting ? words.comingIn : words.watching,
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </span>
            {watcher !== view.watcher && mayRemove(view, member) && (
              <IconButton
                icon="close"
                action="remove-watcher"
                onClick={() =>
                  ask(removalQuestion(name, () => session.send({ type: "remove", watcher })))
                }
              >
                {words.remove(name)}
              </IconButton>
            )}
          </li>
        ))}
        {removed.map(({ member, name }) => (
          <li key={`removed ${member}`}>
            <span class="who">
              <bdi>{name}</bdi>
              <small>{words.removed}</small>
            </span>
            <Button
              kind="slim"
              action="readmit"
              onClick={() => session.send({ type: "readmit", member })}
            >
              {words.readmit}
            </Button>
          </li>
        ))}
      </ul>
      {question}
    </>
  );
}
