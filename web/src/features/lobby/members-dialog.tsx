// Everyone whom the table knows, here or not, and the rule of who may do what.
import { more, t } from "../../i18n";
import type { MemberView } from "../../protocol/messages";
import type { AtTable } from "../../session/at-table";
import { Button, IconButton } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { useQuestion } from "../../ui/question";
import { Swatch } from "../../ui/swatch";
import { mayRemove, removalQuestion } from "./removal";

export function MembersDialog(at: AtTable) {
  return (
    <Dialog title={t().titles.members}>
      <ul class="seat-list">
        {at.view.members.map((each) => (
          <MemberRow key={each.member} {...at} each={each} />
        ))}
      </ul>
      <ol class="small">
        {more().members.rule.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ol>
    </Dialog>
  );
}

function MemberRow({ session, view, each }: AtTable & { each: MemberView }) {
  const [ask, question] = useQuestion();
  const [{ member, name, back, guest, barred, here }, words] = [each, more().members];
  const cameLater = !barred && mayRemove(view, member);
  const tags = [
    member === view.member && t().lobby.you,
    name === view.host_name && t().lobby.host,
    barred ? words.removed : guest ? t().lobby.guest : words.regular,
    !here && !barred && t().table.away,
  ];
  const remove = () => session.send({ type: "remove", member });
  return (
    <li>
      <Swatch back={back} />
      <span class="who">
        <bdi>{name}</bdi>
        <small>{tags.filter(Boolean).join(" · ")}</small>
      </span>
      {view.is_host && barred && (
        <Button
          kind="slim"
          action="readmit"
          onClick={() => session.send({ type: "readmit", member })}
        >
          {words.readmit}
        </Button>
      )}
      {view.is_host && !barred && (guest || cameLater) && (
        <Button
          kind="slim"
          action="set-guest"
          onClick={() => session.send({ type: "set_guest", member, guest: !guest })}
        >
          {guest ? words.makeRegular : words.makeGuest}
        </Button>
      )}
      {cameLater && (
        <IconButton
          icon="bin"
          action="remove-member"
          onClick={() => ask(removalQuestion(name, remove))}
        >
          {t().lobby.remove(name)}
        </IconButton>
      )}
      {question}
    </li>
  );
}
