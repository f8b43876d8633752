// All that can be looked at after a hand, behind one button.
import { Coach } from "../features/coach/coach";
import { recordingOfMatch } from "../features/replay/recording";
import { HandSums } from "../features/results/hand-sums";
import { PhotoFinish } from "../features/results/photo-finish";
import type { Result } from "../protocol/messages";
import type { Place } from "../rules/record/hand";
import type { AtTable } from "../session/at-table";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { DownloadButton } from "../ui/download-button";
import { Choice } from "../ui/fields";
import { Progress } from "../ui/progress";
import { useRouting } from "../ui/routing";
import { useAnswer } from "../widgets/use-answer";
import { t } from "./words";

interface ReviewProps extends AtTable {
  result: Result;
  part: "sums" | "coach" | "photo";
  /** Opens the replay. */
  watch: (start?: Partial<Place>) => void;
}

export function ReviewDialog(props: ReviewProps) {
  const { result, part, watch, view, source } = props;
  const routing = useRouting();
  const tab = (name: typeof part, label: string) => (
    <Choice name={name} isOn={name === part} choose={() => routing.open(name)}>
      {label}
    </Choice>
  );
  return (
    <Dialog kind="tall" title={t().review} isStack>
      <div class="choices tabs">
        {tab("sums", t().sums)}
        {tab("coach", t().coach)}
        {result.closest_race && tab("photo", t().photoFinish)}
        <Button icon="play" action="replay" onClick={() => watch()}>
          {t().replay}
        </Button>
      </div>
      {part === "coach" && <LastHandsCoach {...props} />}
      {part === "photo" && <PhotoFinish result={result} watch={watch} />}
      {part === "sums" && (
        <>
          <HandSums result={result} member={view.member} />
          <DownloadButton kind="quiet" action="record" file={() => source.recordFile(view.match)}>
            {t().downloadRecord}
          </DownloadButton>
        </>
      )}
    </Dialog>
  );
}

function LastHandsCoach(props: ReviewProps) {
  const { result, view, watch } = props;
  const hands = result.players[0]?.scores.length;
  const match = useAnswer(() => recordingOfMatch(props, view.match, {}), [view.match, hands]);
  if (!match) return <Progress label={t().loading} share={null} />;
  if (typeof match === "string") return <p class="problem">{match}</p>;
  return <Coach match={match} hand={match.start.hand} seat={match.start.seat ?? 0} watch={watch} />;
}
