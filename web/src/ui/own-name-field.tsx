import { settings } from "../device/settings";
import { t } from "../i18n";

const LONGEST_NAME = 24;

/** The name for games against bots. */
export function OwnNameField() {
  return (
    <div class="field stacked">
      <label for="own-name">{t().invitation.name}</label>
      <input
        id="own-name"
        maxLength={LONGEST_NAME}
        placeholder={t().home.defaultName}
        defaultValue={settings.name.peek()}
        onInput={({ currentTarget }) => {
          settings.name.value = currentTarget.value.trim();
        }}
      />
    </div>
  );
}
