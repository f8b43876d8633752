import type { Signal } from "@preact/signals";
import { canVibrate } from "../../device/platform";
import { isOn, settings } from "../../device/settings";
import { t } from "../../i18n";
import { Dialog } from "../../ui/dialog";
import { Switch } from "../../ui/fields";
import { LanguageField } from "../../ui/language";

export function SettingsDialog() {
  const labels = { ...t().settings, ...(!canVibrate() && { sound: t().menu.soundAlone }) };
  const names = Object.keys(labels) as (keyof typeof labels)[];
  return (
    <Dialog title={t().menu.settings}>
      <LanguageField />
      {names.map((name) => {
        const setting: Signal<boolean | null> = settings[name];
        const change = (checked: boolean) => {
          setting.value = checked;
        };
        return (
          <Switch key={name} name={name} label={labels[name]} on={isOn(setting)} change={change} />
        );
      })}
      <details>
        <summary>{t().menu.keys}</summary>
        <dl class="key-list">
          {t().keys.map(([key, meaning]) => (
            <div key={key}>
              <dt>
                <kbd>{key}</kbd>
              </dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </details>
    </Dialog>
  );
}
