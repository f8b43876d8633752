import { settings } from "../device/settings";
import { LONGEST_NAME } from "../protocol/messages";
import { t } from "./words";

/** The name for games against bots. */
export function OwnNameField() {
  return (
    <div class="field stacked">
      <label for="own-name">{t().yourName}</label>
      <input
        id="own-name"
        maxLength={LONGEST_NAME}
        placeholder={t().defaultName}
        defaultValue={settings.name.peek()}
        onInput={({ currentTarget }) => {
          settings.name.value = currentTarget.value.trim();
        }}
      />
    </div>
  );
}
