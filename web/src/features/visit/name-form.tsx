// The invitation: pick your name among the table's members, or give a new one.
import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { heldSeats } from "../../device/seats";
import { settings } from "../../device/settings";
import { t } from "../../i18n";
import type { Join, Roster } from "../../protocol/messages";
import { askForRoster } from "../../session/roster";
import type { Connect } from "../../session/transport";
import { useArrowKeys } from "../../ui/arrow-keys";
import { Button } from "../../ui/button";
import { HelpButtons } from "../../ui/help-buttons";
import { Page } from "../../ui/page";
import { useRouting } from "../../ui/routing";
import { Swatch } from "../../ui/swatch";

/** A table that does not answer must not keep a newcomer from the form. A hung socket takes 2 s. */
const ROSTER_MS = 3500;

export type Arrive = (request: Omit<Join, "type">) => void;

interface NameFormProps {
  code: string;
  connect: Connect;
  problem?: string;
  join: Arrive;
}

export function NameForm({ code, connect, problem, join }: NameFormProps) {
  const roster = useSignal<Roster | null>(null);
  const isLate = useSignal(false);
  const routing = useRouting();
  useArrowKeys();
  useEffect(() => {
    const timer = setTimeout(() => {
      isLate.value = true;
    }, ROSTER_MS);
    const stop = askForRoster(connect, (found) => {
      roster.value = found;
    });
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, []);
  if (!roster.value && !isLate.value) {
    return (
      <Page kind="narrow">
        <p class="goal late">{t().trouble.connecting}</p>
      </Page>
    );
  }
  const words = t().invitation;
  const elsewhere = heldSeats().find((seat) => seat.code === code);
  const members = (roster.value?.members ?? []).filter(({ name }) => name !== elsewhere?.name);
  const isKnown = members.length > 0 || !!elsewhere;
  return (
    <Page kind="narrow">
      <p class="eyebrow" translate={false}>
        {words.table(code)}
      </p>
      <h1>
        <bdi>{roster.value?.name || words.title}</bdi>
      </h1>
      {elsewhere && (
        <Button action="continue" onClick={() => join({ token: elsewhere.token })}>
          {words.continueAs(elsewhere.name)}
        </Button>
      )}
      {members.length > 0 && (
        <section class="members">
          <h2>{words.known}</h2>
          <div class="row">
            {members.map(({ member, name, back }) => (
              <button
                key={member}
                type="button"
                class="button"
                data-action="member"
                onClick={() => join({ member })}
              >
                <Swatch back={back} />
                <bdi>{name}</bdi>
              </button>
            ))}
          </div>
        </section>
      )}
      <NewName
        label={isKnown ? words.someoneNew : words.name}
        suggested={elsewhere ? "" : settings.name.peek()}
        button={roster.value?.locked ? words.knock : words.sit}
        join={join}
      />
      <p class="problem" role="alert">
        {problem}
      </p>
      <div class="row">
        <Button
          kind="quiet"
          icon="screen"
          action="television"
          onClick={() => routing.goTo(`/t/${code}/tv`)}
        >
          {words.television}
        </Button>
        <HelpButtons />
      </div>
    </Page>
  );
}

function NewName({
  label,
  suggested,
  button,
  join,
}: Record<"label" | "suggested" | "button", string> & { join: Arrive }) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.select(), []);
  const sit = (event: Event) => {
    event.preventDefault();
    settings.name.value = field.current?.value.trim() ?? "";
    join({ name: settings.name.value, unique: true });
  };
  return (
    <form class="field stacked" onSubmit={sit}>
      <label for="name">{label}</label>
      <input
        ref={field}
        id="name"
        type="text"
        required
        maxLength={24}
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
