import { useSignal } from "@preact/signals";
import { CardPicture } from "../../board/card-picture";
import { DAILY_HANDS, dateOf } from "../../device/dates";
import { canKeep } from "../../device/offline";
import { isOnAppleHomeScreen } from "../../device/platform";
import { operatorKey } from "../../device/secrets";
import { settings } from "../../device/settings";
import { hasServer, linkedServer, RELAYS } from "../../device/site";
import type { SoloHistory } from "../../device/solo-history";
import { load } from "../../device/storage";
import type { Reviewable } from "../../rules/record/hand";
import { explainFailure, HttpError } from "../../session/failures";
import { Alert } from "../../ui/alert";
import { useArrowKeys } from "../../ui/arrow-keys";
import { Button, IconButton } from "../../ui/button";
import { LanguageButton } from "../../ui/language";
import { Notice } from "../../ui/notices";
import { useRouting } from "../../ui/routing";
import { HelpButtons } from "../../widgets/help-buttons";
import { CodeField, FriendsElsewhere } from "./friends";
import * as css from "./home.module.css";
import { KeepOffline } from "./keep-offline";
import { OpenRecord } from "./open-record";
import { OpenTables } from "./open-tables";
import { playersOf, useOwnTables } from "./own-tables";
import { RecentTables } from "./recent-tables";
import { ServerTables } from "./server-tables";
import { t } from "./words";

const PLACES = [
  ["daily", "daily", "calendar", "/daily"],
  ["puzzles", "puzzles", "bulb", "/puzzles"],
  ["progress", "progress", "rise", "/progress"],
  ["pad", "score-pad", "pencil", "/pad"],
] as const;

const dailyHandsPlayed = () =>
  load<Partial<SoloHistory>>("journal", {}).days?.[dateOf()]?.leads.length;

interface HomeProps {
  playBots: () => Promise<void>;
  invite: () => Promise<void>;
  watch: (file: Reviewable) => void;
}

export function Home({ playBots, invite, watch }: HomeProps) {
  const routing = useRouting();
  useArrowKeys();
  const [own, key] = [useOwnTables(), operatorKey()];
  const dailyHands = dailyHandsPlayed();
  const unfinished = own.tables.find(({ totals }) => totals);
  const hasHouseRules = Object.keys(settings.houseRules.value).length > 0;
  const problem = useSignal("");
  const busy = useSignal(false);
  const attempt = async (action: () => Promise<void>) => {
    if (busy.value) return;
    [busy.value, problem.value] = [true, ""];
    await action().catch((error) => {
      const mayKeep = action === playBots && canKeep() && !(error instanceof HttpError);
      problem.value = mayKeep ? t().offline.notKeptYet : explainFailure(error);
    });
    busy.value = false;
  };
  return (
    <main class={css.home}>
      <div class={css.hero}>
        <Fan />
        <p class={css.what}>{t().what}</p>
        <h1 translate={false}>Cheppalle</h1>
        <p>{t().tagline}</p>
      </div>
      <div class={`stack ${css.waysIn}`}>
        {unfinished && (
          <Button
            kind={`primary large ${css.twoLines}`}
            action="resume"
            onClick={() => routing.goTo(unfinished.path)}
          >
            {t().resume}
            <small translate={false}>{playersOf(unfinished)}</small>
          </Button>
        )}
        <div class={css.playBots}>
          <Button
            kind={`${unfinished ? "" : "primary"} large ${css.twoLines}`}
            action="play-bots"
            onClick={() => attempt(playBots)}
          >
            {t().playBots}
            <small>{t().botGame(settings.bots.value, hasHouseRules)}</small>
          </Button>
          <IconButton icon="pencil" action="bot-settings" opens="bots">
            {t().changeBotGame}
          </IconButton>
        </div>
        {linkedServer && !RELAYS.length ? (
          <FriendsElsewhere server={linkedServer} />
        ) : (
          <Button kind="solid large" action="invite" onClick={() => attempt(invite)}>
            {t().friends}
          </Button>
        )}
        <Alert>{problem.value}</Alert>
        {key && hasServer && <ServerTables operatorKey={key} />}
        {hasServer && <OpenTables />}
        <CodeField attempt={attempt} />
        {isOnAppleHomeScreen() && !settings.name.value && !own.tables.length && (
          <Button kind={`quiet ${css.fromSafari}`} icon="save" action="from-safari" opens="data">
            {t().fromSafari}
          </Button>
        )}
        <KeepOffline />
        <div class={css.links}>
          {PLACES.map(([name, action, icon, path]) => (
            <Button
              key={name}
              kind={name === "daily" && dailyHands === undefined ? `quiet ${css.isNew}` : "quiet"}
              icon={name === "daily" && dailyHands === DAILY_HANDS ? "tick" : icon}
              action={action}
              onClick={() => routing.goTo(path)}
            >
              {name === "daily" ? t().dailyDeal : t().places[name]}
            </Button>
          ))}
          <HelpButtons />
        </div>
        {(own.tables.length > 0 || own.isUnread || load("bests", null)) && (
          <RecentTables {...own} />
        )}
        <div class={`${css.links} ${css.rare}`}>
          <Button kind="quiet" icon="sliders" opens="settings">
            {t().settings}
          </Button>
          <LanguageButton />
          <OpenRecord watch={watch} />
          <Button kind="quiet" icon="save" opens="data">
            {t().places.data}
          </Button>
        </div>
        <p class="small">{t().facts}</p>
      </div>
      <Notice kind="floating" />
    </main>
  );
}

function Fan() {
  return (
    <div class={css.fan} aria-hidden="true">
      {[2, 1, "KS", "QD", "AH"].map((shows, n) => (
        <CardPicture key={shows} shows={shows} style={`--n:${n - 2}`} />
      ))}
    </div>
  );
}
