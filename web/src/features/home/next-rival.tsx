import { settings } from "../../device/settings";
import { HIGHEST_LEVEL } from "../../protocol/messages";
import { ownRung } from "../../session/ladder";
import { Button } from "../../ui/button";
import { nameOfLevel, Portrait } from "../../widgets/characters/character";
import { t } from "../../widgets/characters/words";
import * as css from "./home.module.css";

export function NextRival({ play }: { play: () => void }) {
  const [beaten, name] = [settings.rivalsBeaten.value, nameOfLevel(ownRung())];
  const isDone = beaten === HIGHEST_LEVEL;
  return (
    <Button kind={css.nextRival} action="next-rival" onClick={play}>
      <Portrait level={ownRung()} />
      <span>
        {isDone ? t().playRival(name) : t().nextRival(name)}
        <small>{isDone ? t().allBeaten : t().beaten(beaten, HIGHEST_LEVEL)}</small>
      </span>
    </Button>
  );
}
