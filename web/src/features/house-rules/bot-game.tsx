// What "Play against bots" starts.
import { useState } from "preact/hooks";
import { settings } from "../../device/settings";
import type { Rules } from "../../protocol/messages";
import { HIGHEST_LEVEL, MAX_PLAYERS, STANDARD_RULES } from "../../protocol/messages";
import { differences } from "../../rules/house";
import { explainFailure } from "../../session/failures";
import { rulesAgainstBots } from "../../session/quick-start";
import { Alert } from "../../ui/alert";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { NumberField, Switch } from "../../ui/fields";
import { nameOfLevel, styleOfLevel } from "../../widgets/characters/character";
import { HandicapSelect } from "../../widgets/handicap-select";
import { OwnNameField } from "../../widgets/own-name-field";
import { RuleFields } from "./rule-fields";
import { t } from "./words";

export function BotGame({ play }: { play: (stopsInLobby: boolean) => Promise<void> }) {
  const [bots, comfort] = [settings.bots.value, settings.comfort.value];
  const [problem, setProblem] = useState("");
  const [hadHouseRules] = useState(Object.keys(settings.houseRules.peek()).length > 0);
  const start = (stopsInLobby: boolean) =>
    play(stopsInLobby).catch((error) => setProblem(explainFailure(error)));
  const setBots = (levels: number[]) => {
    settings.bots.value = levels;
  };
  const change = (wanted: Rules) => {
    settings.houseRules.value = differences(wanted);
  };
  const playButton = (toTarget: boolean) => (
    <Button
      kind={toTarget === settings.toTarget.value ? "primary large" : "large"}
      action={toTarget ? "play-to-target" : "play"}
      onClick={() => {
        settings.toTarget.value = toTarget;
        start(false);
      }}
    >
      {t().play(t().length({ ...STANDARD_RULES, ...rulesAgainstBots(toTarget) }))}
    </Button>
  );
  return (
    <Dialog title={t().playBots} isStack>
      <OwnNameField />
      <div>
        <NumberField
          name="bots"
          label={t().botCount}
          range={[1, MAX_PLAYERS - 1]}
          value={bots.length}
          change={(length) =>
            setBots(Array.from({ length }, (_, n) => bots[n] ?? bots.at(-1) ?? 1))
          }
        />
        <NumberField
          name="level"
          label={t().level}
          range={[1, HIGHEST_LEVEL]}
          value={bots[0] ?? 1}
          change={(to) => setBots(bots.map(() => to))}
        />
        <p class="small">{`${nameOfLevel(bots[0] ?? 1)}. ${styleOfLevel(bots[0] ?? 1)}`}</p>
        <Switch
          name="even_match"
          label={t().follows}
          on={settings.evenMatch.value}
          change={(on) => {
            settings.evenMatch.value = on;
          }}
        />
        <HandicapSelect
          comfort={comfort}
          choose={(to) => {
            settings.comfort.value = to;
          }}
        />
        {comfort && <p class="small">{t().comfortMeans[comfort]}</p>}
        <details open={hadHouseRules}>
          <summary>{t().houseRules}</summary>
          <RuleFields rules={{ ...STANDARD_RULES, ...settings.houseRules.value }} change={change} />
        </details>
      </div>
      <Alert>{problem}</Alert>
      <div class="choices">
        {playButton(false)}
        {playButton(true)}
      </div>
      <Button kind="quiet" icon="people" action="to-lobby" onClick={() => start(true)}>
        {t().seats}
      </Button>
    </Dialog>
  );
}
