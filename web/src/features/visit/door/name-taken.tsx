import { Button } from "../../../ui/button";
import { Page } from "../../../ui/page";
import type { Arrive } from "../name-form";
import { t } from "./words";

interface TakenProps {
  name: string;
  member?: number;
  join: Arrive;
  back: () => void;
}

export function NameTaken({ name, member, join, back }: TakenProps) {
  return (
    <Page kind="narrow">
      <h1 class="sentence" translate={false}>
        {t().taken(name)}
      </h1>
      <Button kind="primary large" action="is-me" onClick={() => join({ member })}>
        {t().isMe}
      </Button>
      <Button action="not-me" onClick={() => join({ name })}>
        {t().notMe}
      </Button>
      <Button kind="quiet" action="cancel" onClick={back}>
        {t().otherName}
      </Button>
    </Page>
  );
}
