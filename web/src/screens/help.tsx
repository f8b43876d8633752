// The rules and the settings, which open over any screen.
import type { Signal } from "@preact/signals";
import { isOn, settings } from "../device/settings";
import { type Language, language, t } from "../i18n";
import { MAX_PLAYERS, STANDARD_RULES, type View } from "../net/protocol";
import { termsOf } from "../rules/terms";
import { Switch } from "./fields";
import { HouseSummary } from "./house-summary";
import { overlay } from "./navigation";
import { Dialog } from "./parts";

export function HelpDialogs({ view }: { view?: View }) {
  if (overlay.value === "rules") return <RulesDialog view={view} />;
  return overlay.value === "settings" ? <SettingsDialog /> : null;
}

function RulesDialog({ view }: { view?: View }) {
  const rules = view
    ? { ...view.rules, ...termsOf(view.rules, view.seat ?? MAX_PLAYERS) }
    : STANDARD_RULES;
  return (
    <Dialog title={t().menu.rules}>
      {view && <HouseSummary view={view} />}
      {t()
        .rules(rules)
        .map(([title, text]) => (
          <section key={title} class="rule">
            <h3>{title}</h3>
            <p>{text}</p>
          </section>
        ))}
      <p class="goal">{t().lobby.goal(rules)}</p>
    </Dialog>
  );
}

function SettingsDialog() {
  const labels = t().settings;
  const names = Object.keys(labels) as (keyof typeof labels)[];
  return (
    <Dialog title={t().menu.settings}>
      <label class="switch">
        {t().menu.language}
        <select
          value={language.value}
          onChange={(event) => {
            settings.language.value = event.currentTarget.value as Language;
          }}
        >
          <option value="en" lang="en">
            English
          </option>
          <option value="it" lang="it">
            Italiano
          </option>
        </select>
      </label>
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
