import type { Signal } from "@preact/signals";
import { Fragment } from "preact";
import { canVibrate, isAppleHandheld } from "../../device/platform";
import { isOn, settings } from "../../device/settings";
import { cue } from "../../device/sound";
import { Dialog } from "../../ui/dialog";
import { Switch } from "../../ui/fields";
import { LanguageField } from "../../ui/language";
import { KeySettings } from "./key-settings";
import { t } from "./words";

export function SettingsDialog() {
  const labels = { ...t().switches, ...(!canVibrate() && { sound: t().soundAlone }) };
  const names = Object.keys(labels) as (keyof typeof labels)[];
  return (
    <Dialog title={t().settings}>
      <LanguageField />
      {names.map((name) => {
        const setting: Signal<boolean | null> = settings[name];
        const change = (checked: boolean) => {
          setting.value = checked;
        };
        return (
          <Fragment key={name}>
            <Switch name={name} label={labels[name]} on={isOn(setting)} change={change} />
            {name === "sound" && settings.sound.value && <Volume />}
            {name === "sound" && settings.sound.value && isAppleHandheld() && (
              <p class="small">{t().silentSwitch}</p>
            )}
          </Fragment>
        );
      })}
      <KeySettings />
    </Dialog>
  );
}

function Volume() {
  return (
    <label class="switch">
      {t().volume}
      <input
        type="range"
        name="volume"
        step={5}
        value={settings.volume.value}
        onInput={({ currentTarget }) => {
          settings.volume.value = currentTarget.valueAsNumber;
        }}
        onChange={() => cue("centre")}
      />
    </label>
  );
}
