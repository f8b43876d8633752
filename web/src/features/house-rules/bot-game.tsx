// What "Play against bots" starts.
import { useSignal } from "@preact/signals";
import { settings } from "../../device/settings";
import { t } from "../../i18n";
import type { Rules } from "../../protocol/messages";
import { HIGHEST_LEVEL, MAX_PLAYERS, STANDARD_RULES } from "../../protocol/messages";
import { differences } from "../../rules/house";
import { explainFailure } from "../../session/failures";
import { Button } from "../../ui/button";
import { ComfortChoice } from "../../ui/comfort-choice";
import { Dialog } from "../../ui/dialog";
import { NumberField, Switch } from "../../ui/fields";
import { OwnNameField } from "../../ui/own-name-field";
import { withFittingLength } from "./presets";
import { RuleFields } from "./rule-fields";

export function BotGame({ play }: { play: (stopsInLobby: boolean) => Promise<void> }) {
  const [words, bots] = [t().botGame, settings.bots.value];
  const rules = { ...STANDARD_RULES, ...settings.houseRules.value };
  const problem = useSignal("");
  const hadHouseRules = useSignal(Object.keys(settings.houseRules.peek()).length > 0).value;
  const start = (stopsInLobby: boolean) => () =>
    play(stopsInLobby).catch((error) => {
      problem.value = explainFailure(error);
    });
  const setBots = (levels: number[]) => {
    settings.bots.value = levels;
  };
  const change = (wanted: Rules) => {
    settings.houseRules.value = differences(withFittingLength(rules, wanted));
  };
  return (
    <Dialog title={t().home.bots}>
      <OwnNameField />
      <NumberField
        name="bots"
        label={words.count}
        range={[1, MAX_PLAYERS - 1]}
        value={bots.length}
        change={(length) => setBots(Array.from({ length }, (_, n) => bots[n] ?? bots.at(-1) ?? 1))}
      />
      {bots.map((level, n) => (
        <NumberField
          key={n}
          name={`level-${n}`}
          label={words.levelOf(n + 1)}
          range={[1, HIGHEST_LEVEL]}
          value={level}
          change={(to) => setBots(bots.map((each, other) => (other === n ? to : each)))}
        />
      ))}
      <Switch
        name="even_match"
        label={t().lobby.evenMatch}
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
        <summary>{t().house.title}</summary>
        <RuleFields rules={rules} change={change} />
      </details>
      <div class="stack">
        <p class="problem" role="alert">
          {problem.value}
        </p>
        <Button kind="primary large" action="play" onClick={start(false)}>
          {words.play}
        </Button>
        <Button kind="quiet" icon="people" action="to-lobby" onClick={start(true)}>
          {words.seats}
        </Button>
      </div>
    </Dialog>
  );
}
