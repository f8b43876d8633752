// The replay and the coach, each of which opens the other.
import { CoachDialog } from "../features/coach/coach";
import { LinkedRecording } from "../features/replay/linked-recording";
import type { Recording } from "../features/replay/recording";
import { Replay } from "../features/replay/replay";
import type { Access, Source } from "../session/source";
import { useRouting } from "../ui/routing";
import type { Router } from "./router";

export { recordingOfMatch } from "../features/replay/recording";

export function ReplayWithCoach({ recording, close }: { recording: Recording; close: () => void }) {
  return (
    <Replay
      recording={recording}
      close={close}
      coach={(at) => <CoachDialog match={recording} {...at} />}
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

export function Coach({ recording, router }: { recording: Recording; router: Router }) {
  return (
    <CoachDialog
      match={recording}
      hand={recording.start.hand}
      seat={recording.start.seat ?? 0}
      watch={(start) => router.show({ name: "replay", recording: { ...recording, start } })}
      close={router.close}
    />
  );
}
