// The replay and the coach, each of which opens the other.
import { Coach } from "../features/coach/coach";
import { LinkedRecording } from "../features/replay/linked-recording";
import type { Recording } from "../features/replay/recording";
import { Replay } from "../features/replay/replay";
import type { Access, Source } from "../session/source";
import { Dialog } from "../ui/dialog";
import { useRouting } from "../ui/routing";
import { t } from "./words";

export { recordingOfMatch } from "../features/replay/recording";

export function ReplayWithCoach({ recording, close }: { recording: Recording; close: () => void }) {
  return (
    <Replay
      recording={recording}
      close={close}
      coach={({ close, ...at }) => (
        <Dialog title={t().coach} close={close} isStack>
          <Coach match={recording} {...at} />
        </Dialog>
      )}
    />
  );
}

export function LinkedReplay(table: { code: string; source: Source; access: Access }) {
  const routing = useRouting();
  return (
    <LinkedRecording {...table}>
      {(recording) => <ReplayWithCoach recording={recording} close={() => routing.goTo("/")} />}
    </LinkedRecording>
  );
}
