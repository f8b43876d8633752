import { isDate } from "../device/dates";
import type { View } from "../protocol/messages";
import { Button } from "../ui/button";
import { t } from "./words";

interface PlayersButtonProps {
  view: View;
  invites: boolean;
  kind?: string;
}

export function PlayersButton({ view, invites, kind }: PlayersButtonProps) {
  // With other bots, it would no longer be the day's deal.
  if (isDate(view.deal)) return null;
  return (
    <Button kind={kind} icon="people" opens="players">
      {invites ? t().playersAndInvitation : t().players}
    </Button>
  );
}
