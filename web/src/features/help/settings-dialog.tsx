import type { Signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { canVibrate, hasKeyboard, isAppleHandheld } from "../../device/platform";
import { isOn, settings } from "../../device/settings";
import { cue } from "../../device/sound";
import { Dialog } from "../../ui/dialog";
import { Switch } from "../../ui/fields";
import { LanguageField } from "../../ui/language";
import { useListener } from "../../ui/use-listener";
import { KeySettings } from "./key-settings";
import { Looks } from "./looks";
import { t } from "./words";

export function SettingsDialog() {
  const labels = { ...t().switches, ...(!canVibrate() && { sound: t().soundAlone }) };
  const toggle = (name: keyof typeof labels) => {
    const setting: Signal<boolean | null> = settings[name];
    const change = (checked: boolean) => {
      setting.value = checked;
    };
    return (
      <Switch key={name} name={name} label={labels[name]} on={isOn(setting)} change={change} />
    );
  };
  // A tablet's keyboard shows itself only by being used.
  const [showsKeys, setShowsKeys] = useState(
    hasKeyboard() || Object.keys(settings.ownKeys.value).length > 0,
  );
  useListener("keydown", () => setShowsKeys(true));
  const hasSound = settings.sound.value;
  return (
    <Dialog title={t().settings}>
      <Looks />
      {(["largeIndex", "fourColours", "leftHanded", "sound"] as const).map(toggle)}
      {hasSound && <Volume />}
      {hasSound && isAppleHandheld() && <p class="small">{t().silentSwitch}</p>}
      <LanguageField />
      <details>
        <summary>{t().whilePlaying}</summary>
        {(["highlight", "explain", "hands", "autoCall", "twoTaps"] as const).map(toggle)}
      </details>
      {showsKeys && <KeySettings>{toggle("keys")}</KeySettings>}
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
