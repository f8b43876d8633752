import { t } from "../../i18n";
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
