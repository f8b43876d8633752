import { isGuest } from "../../../rules/view";
import type { AtTable } from "../../../session/at-table";
import { IconButton } from "../../../ui/button";
import { useQuestion } from "../../../ui/question";
import { Who } from "../../../ui/who";
import { mayRemove, removalQuestion } from "./removal";
import * as css from "./seats.module.css";
import { t } from "./words";

/** Those who have no seat: the watchers, and for the host the screens. */
export function OthersList({ session, view }: AtTable) {
  const [ask, question] = useQuestion();
  const screens = view.is_host ? view.screens : [];
  const watchers = [
    ...view.watchers,
    ...screens.map((watcher) => ({
      watcher,
      name: t().screen,
      member: null,
      waiting: false,
      learning: false,
    })),
  ];
  if (!watchers.length) return null;
  const ahead = (member: number | null) => view.queue.indexOf(member ?? -1);
  const turnOf = (member: number | null) =>
    ahead(member) < 0 ? t().watching : t().placeInLine(ahead(member));
  const orderOf = (member: number | null) => (ahead(member) < 0 ? watchers.length : ahead(member));
  watchers.sort((a, b) => orderOf(a.member) - orderOf(b.member));
  return (
    <>
      <ul class={`item-list ${css.others}`}>
        {watchers.map(({ watcher, name, member, waiting, learning }) => (
          <li key={watcher}>
            <Who
              name={name}
              facts={[
                watcher === view.watcher && t().you,
                name === view.host_name && t().host,
                isGuest(view, member) && t().guest,
                learning ? t().learning : waiting ? t().comingIn : turnOf(member),
              ]}
            />
            {watcher !== view.watcher && mayRemove(view, member) && (
              <IconButton
                icon="close"
                action="remove-watcher"
                onClick={() =>
                  ask(removalQuestion(name, () => session.send({ type: "remove", watcher })))
                }
              >
                {t().remove(name)}
              </IconButton>
            )}
          </li>
        ))}
      </ul>
      {question}
    </>
  );
}
