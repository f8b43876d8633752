// The evening's winner, and a picture of its standings to send round.
import { canShare, saveFile } from "../../../device/platform";
import { listOf } from "../../../i18n";
import type { SeatView, Standing } from "../../../protocol/messages";
import { Button } from "../../../ui/button";
import { notices } from "../../../ui/notices";
import { drawEvening } from "./evening-picture";
import * as css from "./standings.module.css";
import { t } from "./words";

interface EveningProps {
  table: string;
  seats: SeatView[];
  at: number;
  /** The best first. */
  players: Standing[];
}

/** The most matches won, and then the better average. Partners who stayed together share it. */
function winnersOf(players: Standing[]): Standing[] {
  const [first] = players;
  return players.filter(
    ({ wins, average }) => wins && wins === first?.wins && average === first.average,
  );
}

export function ShareEvening(evening: EveningProps) {
  const winners = winnersOf(evening.players);
  const verdict = winners.length
    ? t().eveningWon(listOf(winners.map(({ name }) => name)), winners.length > 1)
    : t().eveningOpen;
  const share = async () => {
    const picture = await drawEvening({ ...evening, verdict, winners }).convertToBlob();
    const file = new File([picture], "cheppalle.png", { type: picture.type });
    const files = [file];
    await (canShare() && navigator.canShare({ files })
      ? navigator.share({ files })
      : saveFile(file));
  };
  const tell = ({ name }: Error) => name === "AbortError" || notices.notify(t().notSaved);
  return (
    <div class={css.evening}>
      <strong>{verdict}</strong>
      <Button icon="load" action="share-evening" onClick={() => share().catch(tell)}>
        {t().sharePicture}
      </Button>
    </div>
  );
}
