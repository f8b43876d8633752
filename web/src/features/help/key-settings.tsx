import { useSignal } from "@preact/signals";
import type { KeyAction } from "../../device/keys";
import { KEY_ACTIONS, keyName, keyOf, setKey } from "../../device/keys";
import { settings } from "../../device/settings";
import { t } from "../../i18n";
import { Button } from "../../ui/button";

export function KeySettings() {
  const waitingFor = useSignal<KeyAction | null>(null);
  const words = t().keys;
  const giveUp = () => {
    waitingFor.value = null;
  };
  const take = (event: KeyboardEvent) => {
    const action = waitingFor.value;
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key !== "Escape" && !setKey(action, keyOf(event))) return;
    event.preventDefault();
    waitingFor.value = null;
    // Firefox would press the button again when Space comes up.
    addEventListener("keyup", (up) => up.preventDefault(), { once: true });
  };
  const reset = () => {
    settings.ownKeys.value = {};
  };
  const meaningOf = (action: KeyAction) =>
    action in words.actions
      ? words.actions[action as keyof typeof words.actions]
      : words.work(Number(action[1]) + 1);
  return (
    <details>
      <summary>{t().menu.keys}</summary>
      <p class="small">{words.help}</p>
      {KEY_ACTIONS.map((action) => (
        <button
          key={action}
          type="button"
          class="switch key-row"
          data-key-for={action}
          // Safari does not focus a button that is clicked.
          onClick={({ currentTarget }) => {
            currentTarget.focus();
            waitingFor.value = action;
          }}
          onBlur={giveUp}
          onKeyDown={take}
        >
          {meaningOf(action)}
          <kbd>{waitingFor.value === action ? words.press : keyName(action, words.space)}</kbd>
        </button>
      ))}
      {Object.keys(settings.ownKeys.value).length > 0 && (
        <Button kind="quiet" action="reset-keys" onClick={reset}>
          {words.reset}
        </Button>
      )}
    </details>
  );
}
