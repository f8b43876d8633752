// Everyone whom the table knows, here or not, and the rule of who may do what.
import type { MemberView } from "../../../protocol/messages";
import type { AtTable } from "../../../session/at-table";
import { Button, IconButton } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { useQuestion } from "../../../ui/question";
import { Who } from "../../../ui/who";
import { Swatch } from "../../../widgets/swatch";
import * as css from "./members-dialog.module.css";
import { mayRemove, removalQuestion } from "./removal";
import { t } from "./words";

export function MembersDialog(at: AtTable) {
  return (
    <Dialog title={t().members}>
      <ul class="item-list">
        {at.view.members.map((each) => (
          <MemberRow key={each.member} {...at} each={each} />
        ))}
      </ul>
      <ol class={`small ${css.rule}`}>
        {t().whoMayDoWhat.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ol>
    </Dialog>
  );
}

function MemberRow({ session, view, each }: AtTable & { each: MemberView }) {
  const [ask, question] = useQuestion();
  const { member, name, back, guest, barred, here } = each;
  const cameLater = !barred && mayRemove(view, member);
  const tags = [
    member === view.member && t().you,
    name === view.host_name && t().host,
    barred ? t().removed : guest ? t().guest : t().regular,
    !here && !barred && t().away,
  ];
  const remove = () => session.send({ type: "remove", member });
  return (
    <li>
      <Swatch back={back} />
      <Who name={name} facts={tags} />
      {view.is_host && barred && (
        <Button
          kind="slim"
          action="readmit"
          onClick={() => session.send({ type: "readmit", member })}
        >
          {t().readmit}
        </Button>
      )}
      {view.is_host && !barred && (guest || cameLater) && (
        <Button
          kind="slim"
          action="set-guest"
          onClick={() => session.send({ type: "set_guest", member, guest: !guest })}
        >
          {guest ? t().makeRegular : t().makeGuest}
        </Button>
      )}
      {cameLater && (
        <IconButton
          icon="bin"
          action="remove-member"
          onClick={() => ask(removalQuestion(name, remove))}
        >
          {t().remove(name)}
        </IconButton>
      )}
      {question}
    </li>
  );
}
