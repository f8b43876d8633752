// What "Play against bots" starts.
import { useState } from "preact/hooks";
import { settings } from "../../device/settings";
import type { Rules } from "../../protocol/messages";
import { HIGHEST_LEVEL, MAX_PLAYERS, STANDARD_RULES } from "../../protocol/messages";
import { differences } from "../../rules/house";
import { explainFailure } from "../../session/failures";
import { Alert } from "../../ui/alert";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { NumberField, Switch } from "../../ui/fields";
import { ComfortChoice } from "../../widgets/comfort-choice";
import { OwnNameField } from "../../widgets/own-name-field";
import { withFittingLength } from "./presets";
import { RuleFields } from "./rule-fields";
import { t } from "./words";

export function BotGame({ play }: { play: (stopsInLobby: boolean) => Promise<void> }) {
  const bots = settings.bots.value;
  const rules = { ...STANDARD_RULES, ...settings.houseRules.value };
  const [problem, setProblem] = useState("");
  const [hadHouseRules] = useState(Object.keys(settings.houseRules.peek()).length > 0);
  const start = (stopsInLobby: boolean) => () =>
    play(stopsInLobby).catch((error) => setProblem(explainFailure(error)));
  const setBots = (levels: number[]) => {
    settings.bots.value = levels;
  };
  const change = (wanted: Rules) => {
    settings.houseRules.value = differences(withFittingLength(rules, wanted));
  };
  return (
    <Dialog title={t().playBots}>
      <OwnNameField />
      <NumberField
        name="bots"
        label={t().botCount}
        range={[1, MAX_PLAYERS - 1]}
        value={bots.length}
        change={(length) => setBots(Array.from({ length }, (_, n) => bots[n] ?? bots.at(-1) ?? 1))}
      />
      {bots.map((level, n) => (
        <NumberField
          key={n}
          name={`level-${n}`}
          label={t().levelOf(n + 1)}
          range={[1, HIGHEST_LEVEL]}
          value={level}
          change={(to) => setBots(bots.map((each, other) => (other === n ? to : each)))}
        />
      ))}
      <Switch
        name="even_match"
        label={t().evenMatch}
        on={settings.evenMatch.value}
        change={(on) => {
          settings.evenMatch.value = on;
        }}
      />
      <ComfortChoice
        comfort={settings.comfort.value}
        choose={(comfort) => {
          settings.comfort.value = comfort;
        }}
      />
      <details open={hadHouseRules}>
        <summary>{t().houseRules}</summary>
        <RuleFields rules={rules} change={change} />
      </details>
      <div class="stack">
        <Alert>{problem}</Alert>
        <Button kind="primary large" action="play" onClick={start(false)}>
          {t().play}
        </Button>
        <Button kind="quiet" icon="people" action="to-lobby" onClick={start(true)}>
          {t().seats}
        </Button>
      </div>
    </Dialog>
  );
}
