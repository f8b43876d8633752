// The screen, and what can cover any screen.
import type { Router } from "./router";
import "./app.css";
import { storageTrouble } from "../device/storage";
import { useArrowKeys } from "../ui/arrow-keys";
import { lazy } from "../ui/lazy";
import { Announcer } from "../ui/notices";
import { useBackStep } from "../ui/routing";
import { Screen } from "./routes";
import { t } from "./words";

const Lesson = lazy(() => import("../features/lesson/lesson"), "Lesson");
const Replay = lazy(() => import("./review"), "ReplayWithCoach");

export function App({ router }: { router: Router }) {
  const overlay = router.overlay.value;
  const covering =
    overlay?.name === "lesson" ? (
      <Lesson close={router.close} next={overlay.next} />
    ) : (
      overlay?.name === "replay" && <Replay recording={overlay.recording} close={router.close} />
    );
  useArrowKeys();
  useBackStep(covering ? router.goBack : null);
  return (
    <>
      <StorageTrouble />
      {/* Hidden, not removed: the seat is kept during a lesson or a replay. */}
      <div hidden={!!covering}>
        <Screen router={router} />
      </div>
      {covering}
      <Announcer />
    </>
  );
}

/** It takes room of its own and lies under a hand's table, so that it never covers a card. */
function StorageTrouble() {
  const trouble = storageTrouble.value;
  return (
    trouble && (
      <p class="banner" role="alert">
        {t().storage[trouble]}
      </p>
    )
  );
}
