// The invitation: pick your name among the table's members, or give a new one.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { heldSeats } from "../../device/seats";
import { settings } from "../../device/settings";
import type { Join, Roster } from "../../protocol/messages";
import { LONGEST_NAME } from "../../protocol/messages";
import { askForRoster } from "../../session/roster";
import { Alert } from "../../ui/alert";
import { Button } from "../../ui/button";
import { Page } from "../../ui/page";
import { useRouting } from "../../ui/routing";
import { HelpButtons } from "../../widgets/help-buttons";
import { Swatch } from "../../widgets/swatch";
import * as css from "./name-form.module.css";
import type { WayToTable } from "./way";
import { t } from "./words";

/** A table that does not answer must not keep a newcomer from the form. A hung socket takes 2 s. */
const ROSTER_MS = 3500;

export type Arrive = (request: Omit<Join, "type">) => void;

interface NameFormProps extends WayToTable {
  problem?: string;
  join: Arrive;
}

export function NameForm({ code, access, connect, absence, problem, join }: NameFormProps) {
  const [roster, setRoster] = useState<Roster | null>(null);
  const [isLate, setLate] = useState(false);
  const routing = useRouting();
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), ROSTER_MS);
    const stop = askForRoster(connect, setRoster);
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, []);
  if (!roster && !isLate) {
    return (
      <Page kind="narrow">
        <p class="aside late">{t().connecting}</p>
      </Page>
    );
  }
  const elsewhere = heldSeats().find((seat) => seat.code === code);
  const members = (roster?.members ?? []).filter(({ name }) => name !== elsewhere?.name);
  return (
    <Page kind="narrow">
      <p class="eyebrow" translate={false}>
        {access.hostName ? t().tableOf(access.hostName) : t().tableCode(code)}
      </p>
      <h1>
        <bdi>{roster?.name || t().invitation.title}</bdi>
      </h1>
      <p translate={false}>{t().invitation.what(roster?.members[0]?.name)}</p>
      {elsewhere && (
        <Button action="continue" onClick={() => join({ token: elsewhere.token })}>
          {t().invitation.continueAs(elsewhere.name)}
        </Button>
      )}
      <NewName
        label={elsewhere ? t().invitation.someoneNew : t().yourName}
        suggested={elsewhere ? "" : settings.name.peek()}
        button={roster?.locked ? t().knock : t().invitation.sit}
        given={(name) => join({ name, unique: true })}
      />
      <Alert>{problem}</Alert>
      {members.length > 0 && (
        <section class={css.members}>
          <h2>{t().invitation.known}</h2>
          <div class="row">
            {members.map(({ member, name, back }) => (
              <Button key={member} action="member" onClick={() => join({ member })}>
                <Swatch back={back} />
                <bdi>{name}</bdi>
              </Button>
            ))}
          </div>
        </section>
      )}
      {absence?.("form")}
      <div class="row">
        <Button
          kind="quiet"
          icon="screen"
          action="television"
          onClick={() => routing.goTo(`/t/${code}/tv`)}
        >
          {t().invitation.television}
        </Button>
        <HelpButtons />
      </div>
    </Page>
  );
}

export function NewName({
  label,
  suggested,
  button,
  given,
}: Record<"label" | "suggested" | "button", string> & { given: (name: string) => void }) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.select(), []);
  const sit = (event: Event) => {
    event.preventDefault();
    settings.name.value = field.current?.value.trim() ?? "";
    given(settings.name.value);
  };
  return (
    <form class="field stacked" onSubmit={sit}>
      <label for="name">{label}</label>
      <input
        ref={field}
        id="name"
        type="text"
        required
        pattern=".*\S.*"
        maxLength={LONGEST_NAME}
        autocomplete="nickname"
        enterkeyhint="go"
        defaultValue={suggested}
      />
      <button type="submit" class="button primary large">
        {button}
      </button>
    </form>
  );
}
