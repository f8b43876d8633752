import { useSignal } from "@preact/signals";
import { CardPicture } from "../../board/card-picture";
import { settings } from "../../device/settings";
import { t } from "../../i18n";
import { tidyCode } from "../../protocol/codes";
import type { RecordedHand } from "../../rules/record/hand";
import { explainFailure, HttpError } from "../../session/failures";
import type { QuickStart } from "../../session/quick-start";
import { createTable, serverSource } from "../../session/server/api";
import { Button, IconButton } from "../../ui/button";
import { HelpButtons } from "../../ui/help-buttons";
import { LanguageButton } from "../../ui/language";
import { Notice } from "../../ui/notices";
import { useRouting } from "../../ui/routing";
import { OpenRecord } from "./open-record";
import { OpenTables } from "./open-tables";
import { RecentTables } from "./recent-tables";

const CODE_LENGTH = 6;

/** With the last house rules, unless this server does not know them. */
function newTable(): Promise<string> {
  return createTable(settings.houseRules.value).catch((error) => {
    if (error instanceof HttpError && error.status === 400) return createTable();
    throw error;
  });
}

interface HomeProps {
  /** With a quick start, the player is seated at once with bots. */
  enter: (code: string, quickStart?: QuickStart) => void;
  watch: (hands: RecordedHand[]) => void;
}

export function Home({ enter, watch }: HomeProps) {
  const routing = useRouting();
  const problem = useSignal("");
  const busy = useSignal(false);
  const attempt = async (findTable: () => Promise<string>, quickStart?: QuickStart) => {
    if (busy.value) return;
    busy.value = true;
    try {
      enter(await findTable(), quickStart);
    } catch (error) {
      problem.value = explainFailure(error);
    }
    busy.value = false;
  };
  const playBots = () =>
    attempt(newTable, {
      name: settings.name.value || t().home.defaultName,
      bots: settings.bots.value,
    });
  const join = (event: SubmitEvent) => {
    event.preventDefault();
    const code = tidyCode(`${new FormData(event.target as HTMLFormElement).get("code")}`);
    if (code.length === CODE_LENGTH) attempt(async () => (await serverSource(code).info()).code);
    else problem.value = t().home.badCode;
  };
  return (
    <main class="home">
      <div class="hero">
        <Fan />
        <h1 translate={false}>Cheppalle</h1>
        <p>{t().home.tagline}</p>
      </div>
      <div class="ways-in">
        <Button kind="primary large" action="play-bots" onClick={playBots}>
          {t().home.bots}
        </Button>
        <Button kind="solid large" action="invite" onClick={() => attempt(newTable)}>
          {t().home.friends}
        </Button>
        <OpenTables />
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
            watch={watch}
            complain={(text) => {
              problem.value = text;
            }}
          />
          <LanguageButton />
          <IconButton icon="sliders" action="settings" onClick={() => routing.open("settings")}>
            {t().menu.settings}
          </IconButton>
        </div>
        <RecentTables />
        <p class="small">{t().home.facts}</p>
      </div>
      <Notice kind="floating" />
    </main>
  );
}

function Fan() {
  return (
    <div class="fan" aria-hidden="true">
      {[2, 1, "KS", "QD", "AH"].map((shows) => (
        <CardPicture key={shows} shows={shows} />
      ))}
    </div>
  );
}
