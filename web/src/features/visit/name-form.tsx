import { useLayoutEffect, useRef } from "preact/hooks";
import { heldSeats } from "../../device/seats";
import { settings } from "../../device/settings";
import { t } from "../../i18n";
import type { Join } from "../../protocol/messages";
import { Button } from "../../ui/button";
import { HelpButtons } from "../../ui/help-buttons";
import { Page } from "../../ui/page";

interface NameFormProps {
  code: string;
  problem?: string;
  join: (request: Omit<Join, "type">) => void;
}

export function NameForm({ code, problem, join }: NameFormProps) {
  const field = useRef<HTMLInputElement>(null);
  const elsewhere = heldSeats().find((seat) => seat.code === code);
  useLayoutEffect(() => field.current?.select(), []);
  const sit = (event: Event) => {
    event.preventDefault();
    settings.name.value = field.current?.value.trim() ?? "";
    join({ name: settings.name.value });
  };
  return (
    <Page kind="narrow">
      <p class="eyebrow">{t().invitation.table(code)}</p>
      <h1>{t().invitation.title}</h1>
      <form class="field stacked" onSubmit={sit}>
        <label for="name">{t().invitation.name}</label>
        <input
          ref={field}
          id="name"
          type="text"
          required
          maxLength={24}
          autocomplete="nickname"
          enterkeyhint="go"
          defaultValue={elsewhere ? "" : settings.name.peek()}
        />
        <button type="submit" class="button primary large">
          {t().invitation.sit}
        </button>
      </form>
      <p class="problem" role="alert">
        {problem}
      </p>
      {elsewhere && (
        <Button action="continue" onClick={() => join({ token: elsewhere.token })}>
          {t().invitation.continueAs(elsewhere.name)}
        </Button>
      )}
      <div class="row">
        <HelpButtons />
      </div>
    </Page>
  );
}
