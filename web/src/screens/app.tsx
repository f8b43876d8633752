import { tidyCode } from "../net/api";
import { replaySource } from "../replay/source";
import { Home } from "./home";
import { Lesson } from "./lesson";
import { opener, overlay, path } from "./navigation";
import { Announcer } from "./notices";
import { LinkedReplay, Replay } from "./replay";
import { Visit } from "./visit";

export function App() {
  const [, typed, view] = /^\/t\/([^/]+)\/?(\w*)/.exec(path.value) ?? [];
  const code = typed && tidyCode(typed.replace(/%\w\w/g, ""));
  const replay = overlay.value === "replay" && replaySource.value;
  const covering =
    overlay.value === "lesson" ? (
      <Lesson />
    ) : (
      replay && <Replay source={replay} close={opener(null)} />
    );
  return (
    <>
      {/* Hidden, not removed: the seat is kept during a lesson or a replay. */}
      <div hidden={!!covering}>
        {!code ? (
          <Home />
        ) : view === "replay" ? (
          <LinkedReplay code={code} />
        ) : (
          <Visit key={code + view} code={code} television={view === "tv"} />
        )}
      </div>
      {covering}
      <Announcer />
    </>
  );
}
