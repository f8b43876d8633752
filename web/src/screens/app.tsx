import { tidyCode } from "../net/api";
import { Home } from "./home";
import { Lesson } from "./lesson";
import { overlay, path } from "./navigation";
import { Announcer } from "./notices";
import { Visit } from "./visit";

export function App() {
  const [, typed, view] = /^\/t\/([^/]+)\/?(\w*)/.exec(path.value) ?? [];
  const code = typed && tidyCode(typed.replace(/%\w\w/g, ""));
  const inLesson = overlay.value === "lesson";
  return (
    <>
      {/* Hidden, not removed: the seat is kept during the lesson. */}
      <div hidden={inLesson}>
        {code ? <Visit key={code + view} code={code} television={view === "tv"} /> : <Home />}
      </div>
      {inLesson && <Lesson />}
      <Announcer />
    </>
  );
}
