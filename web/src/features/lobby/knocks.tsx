import { t } from "../../i18n";
import type { KnockView, View } from "../../protocol/messages";
import type { AtTable } from "../../session/at-table";
import { Button } from "../../ui/button";

/** Those who are waiting to be let in, for someone who can answer them. */
export function Knocks({ session, view, kind = "" }: AtTable & { kind?: string }) {
  const { knocks } = view;
  if (!knocks.length) return null;
  const words = t().knocks;
  const answer = (some: KnockView[], admit: boolean) => () =>
    session.send({ type: "answer", knocks: some.map(({ knock }) => knock), admit });
  // Two who say that they are one member cannot both be, and a removal deserves its own answer.
  const claimed = knocks.flatMap(({ member }) => member ?? []);
  const mayAdmitAll =
    knocks.length > 1 &&
    new Set(claimed).size === claimed.length &&
    !knocks.some(({ barred }) => barred);
  return (
    <section class={`knocks ${kind}`} aria-label={words.title}>
      <ul>
        {knocks.map((each) => (
          <li key={each.knock}>
            <p>{describeKnock(each, view)}</p>
            <div class="row">
              <Button action="decline" onClick={answer([each], false)}>
                {words.decline}
              </Button>
              <Button kind="solid" action="admit" onClick={answer([each], true)}>
                {words.admit}
              </Button>
            </div>
          </li>
        ))}
      </ul>
      {mayAdmitAll && (
        <Button kind="primary" action="admit-all" onClick={answer(knocks, true)}>
          {words.admitAll}
        </Button>
      )}
    </section>
  );
}

function describeKnock({ name, member, barred }: KnockView, view: View): string {
  const words = t().knocks;
  if (!name) return words.screen;
  if (barred) return words.removed(name);
  if (member === null) return words.newcomer(name);
  if (member === view.member) return words.self;
  const isHere = view.members.some((each) => each.member === member && each.here);
  return isHere ? words.deviceWhileHere(name) : words.device(name);
}
