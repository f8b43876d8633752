import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { KeyAction } from "../../device/keys";
import { KEY_ACTIONS, keyName, setKey } from "../../device/keys";
import { settings } from "../../device/settings";
import { oneOf } from "../../i18n";
import { Button } from "../../ui/button";
import * as css from "./help.module.css";
import { t } from "./words";

export function KeySettings({ children }: { children: ComponentChildren }) {
  const [waitingFor, waitFor] = useState<KeyAction | null>(null);

  const take = (event: KeyboardEvent) => {
    const action = waitingFor;
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key !== "Escape" && !setKey(action, event)) return;
    event.preventDefault();
    waitFor(null);
    // Firefox would press the button again when Space comes up.
    addEventListener("keyup", (up) => up.preventDefault(), { once: true });
  };
  const reset = () => {
    settings.ownKeys.value = {};
  };
  const meaningOf = (action: KeyAction) =>
    oneOf(t().keyActions, action) ?? t().workKey(Number(action[1]) + 1);
  return (
    <details>
      <summary>{t().keys}</summary>
      {children}
      <p class="small">{t().keysHelp}</p>
      {KEY_ACTIONS.map((action) => (
        <button
          key={action}
          type="button"
          class={`switch ${css.keyRow}`}
          data-key-for={action}
          // Safari does not focus a button that is clicked.
          onClick={({ currentTarget }) => {
            currentTarget.focus();
            waitFor(action);
          }}
          onBlur={() => waitFor(null)}
          onKeyDown={take}
        >
          {meaningOf(action)}
          <kbd>{waitingFor === action ? t().pressKey : keyName(action, t().spaceKey)}</kbd>
        </button>
      ))}
      {Object.keys(settings.ownKeys.value).length > 0 && (
        <Button kind="quiet" action="reset-keys" onClick={reset}>
          {t().resetKeys}
        </Button>
      )}
    </details>
  );
}
