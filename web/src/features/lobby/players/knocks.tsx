import type { KnockView, View } from "../../../protocol/messages";
import type { AtTable } from "../../../session/at-table";
import { Button } from "../../../ui/button";
import * as css from "./knocks.module.css";
import { t } from "./words";

/** Those who are waiting to be let in, for someone who can answer them. */
export function Knocks({ session, view, kind = "" }: AtTable & { kind?: string }) {
  const { knocks } = view;
  if (!knocks.length) return null;
  const answer = (some: KnockView[], admit: boolean) => () =>
    session.send({ type: "answer", knocks: some.map(({ knock }) => knock), admit });
  // Two who say that they are one member cannot both be, and a removal deserves its own answer.
  const claimed = knocks.flatMap(({ member }) => member ?? []);
  const mayAdmitAll =
    knocks.length > 1 &&
    new Set(claimed).size === claimed.length &&
    !knocks.some(({ barred }) => barred);
  return (
    <section class={`${css.knocks} ${kind}`} aria-label={t().knocks.title}>
      <ul>
        {knocks.map((each) => (
          <li key={each.knock}>
            <p>{describeKnock(each, view)}</p>
            <div class="row">
              <Button action="decline" onClick={answer([each], false)}>
                {t().knocks.decline}
              </Button>
              <Button kind="solid" action="admit" onClick={answer([each], true)}>
                {t().knocks.admit}
              </Button>
            </div>
          </li>
        ))}
      </ul>
      {mayAdmitAll && (
        <Button kind="primary" action="admit-all" onClick={answer(knocks, true)}>
          {t().knocks.admitAll}
        </Button>
      )}
    </section>
  );
}

function describeKnock({ name, member, barred }: KnockView, view: View): string {
  if (!name) return t().knocks.screen;
  if (barred) return t().knocks.removed(name);
  if (member === null) return t().knocks.newcomer(name);
  if (member === view.member) return t().knocks.self;
  const isHere = view.members.some((each) => each.member === member && each.here);
  return isHere ? t().knocks.deviceWhileHere(name) : t().knocks.device(name);
}
