import { t } from "../../i18n";
import { isGuest } from "../../rules/view";
import type { AtTable } from "../../session/at-table";
import { IconButton } from "../../ui/button";
import { useQuestion } from "../../ui/question";
import { mayRemove, removalQuestion } from "./removal";

/** Those who have no seat: the watchers, and for the host the screens. */
export function OthersList({ session, view }: AtTable) {
  const [ask, question] = useQuestion();
  const words = t().lobby;
  const screens = view.is_host ? view.screens : [];
  const watchers = [
    ...view.watchers,
    ...screens.map((watcher) => ({ watcher, name: words.screen, member: null, waiting: false })),
  ];
  if (!watchers.length) return null;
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
                  isGuest(view, member) && words.guest,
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
      </ul>
      {question}
    </>
  );
}
