import { useSignal } from "@preact/signals";
import { settings } from "../device/settings";
import { t } from "../i18n";
import { createTable, HttpError, tableInfo, tidyCode } from "../net/api";
import { HelpDialogs } from "./help";
import { goTo, opener } from "./navigation";
import { OpenRecord } from "./open-record";
import { Button, CardFace, HelpButtons, IconButton, LanguageButton } from "./parts";
import { RecentTables } from "./recent-tables";
import { explainFailure, quickStarts } from "./visit";

const CODE_LENGTH = 6;

/** With the last house rules, unless this server does not know them. */
function newTable(): Promise<string> {
  return createTable(settings.houseRules.value).catch((error) => {
    if (error instanceof HttpError && error.status === 400) return createTable();
    throw error;
  });
}

export function Home() {
  const problem = useSignal("");
  const busy = useSignal(false);
  const attempt = async (findTable: () => Promise<string>) => {
    if (busy.value) return;
    busy.value = true;
    try {
      goTo(`/t/${await findTable()}`);
    } catch (error) {
      problem.value = explainFailure(error);
    }
    busy.value = false;
  };
  const withBots = async () => {
    const code = await newTable();
    quickStarts.set(code, {
      name: settings.name.value || t().home.defaultName,
      bots: settings.bots.value,
    });
    return code;
  };
  const join = (event: SubmitEvent) => {
    event.preventDefault();
    const code = tidyCode(`${new FormData(event.target as HTMLFormElement).get("code")}`);
    if (code.length === CODE_LENGTH) attempt(async () => (await tableInfo(code)).code);
    else problem.value = t().home.badCode;
  };
  return (
    <main class="home">
      <div class="hero">
        <Fan />
        <h1>Cheppalle</h1>
        <p>{t().home.tagline}</p>
      </div>
      <div class="doors">
        <Button kind="primary large" action="play-bots" onClick={() => attempt(withBots)}>
          {t().home.bots}
        </Button>
        <Button kind="solid large" action="invite" onClick={() => attempt(newTable)}>
          {t().home.friends}
        </Button>
        <form class="field" onSubmit={join}>
          <label for="code">{t().home.code}</label>
          <input
            id="code"
            name="code"
            type="text"
            class="code"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            enterkeyhint="go"
          />
          <button type="submit" class="button">
            {t().home.join}
          </button>
        </form>
        <p class="problem" role="alert">
          {problem.value}
        </p>
        <div class="row">
          <HelpButtons />
        </div>
        <div class="row">
          <OpenRecord
            complain={(text) => {
              problem.value = text;
            }}
          />
          <LanguageButton />
          <IconButton icon="sliders" action="settings" onClick={opener("settings")}>
            {t().menu.settings}
          </IconButton>
        </div>
        <RecentTables />
        <p class="small">{t().home.facts}</p>
      </div>
      <HelpDialogs />
    </main>
  );
}

function Fan() {
  return (
    <div class="fan" aria-hidden="true">
      <div class="card back deck-2" />
      <div class="card back deck-1" />
      {["KS", "QD", "AH"].map((card) => (
        <CardFace key={card} card={card} size={{ w: 3.2, h: 4.4 }} />
      ))}
    </div>
  );
}
