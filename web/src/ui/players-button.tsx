import { isDate } from "../device/dates";
import { t } from "../i18n";
import type { View } from "../protocol/messages";
import { Button } from "./button";
import { useRouting } from "./routing";

interface PlayersButtonProps {
  view: View;
  invites: boolean;
  kind?: string;
}

export function PlayersButton({ view, invites, kind }: PlayersButtonProps) {
  const routing = useRouting();
  // With other bots, it would no longer be the day's deal.
  if (isDate(view.deal)) return null;
  return (
    <Button kind={kind} icon="people" action="players" onClick={() => routing.open("players")}>
      {invites ? t().scores.players : t().offline.players}
    </Button>
  );
}
