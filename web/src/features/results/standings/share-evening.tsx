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
function verdictOn(players: Standing[]): string {
  const [first] = players;
  if (!first?.wins) return t().eveningOpen;
  const best = players.filter(
    ({ wins, average }) => wins === first.wins && average === first.average,
  );
  return t().eveningWon(listOf(best.map(({ name }) => name)), best.length > 1);
}

export function ShareEvening(evening: EveningProps) {
  const verdict = verdictOn(evening.players);
  const share = async () => {
    const picture = await drawEvening({ ...evening, verdict }).convertToBlob();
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
