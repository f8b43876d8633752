import { useSignal } from "@preact/signals";
import { CardPicture } from "../../board/card-picture";
import { canKeep } from "../../device/offline";
import { isOnAppleHomeScreen } from "../../device/platform";
import { operatorKey } from "../../device/secrets";
import { hasPlayed, settings } from "../../device/settings";
import { hasServer, linkedServer, RELAYS } from "../../device/site";
import { load } from "../../device/storage";
import { STANDARD_RULES } from "../../protocol/messages";
import { explainFailure, HttpError } from "../../session/failures";
import { rulesAgainstBots } from "../../session/quick-start";
import { Alert } from "../../ui/alert";
import { Button, IconButton } from "../../ui/button";
import { Notice } from "../../ui/notices";
import { useRouting } from "../../ui/routing";
import { PageTools } from "../../widgets/page-tools";
import { CodeField, FriendsElsewhere } from "./friends";
import * as css from "./home.module.css";
import { KeepOffline } from "./keep-offline";
import { NextRival } from "./next-rival";
import { OpenTables } from "./open-tables";
import { playersOf, useOwnTables } from "./own-tables";
import { DailyButton, Places } from "./places";
import { RecentTables } from "./recent-tables";
import { ServerTables } from "./server-tables";
import { t } from "./words";

interface HomeProps {
  playBots: () => Promise<void>;
  playRival: () => Promise<void>;
  playForTwo: () => void;
  invite: () => Promise<void>;
}

export function Home({ playBots, playRival, playForTwo, invite }: HomeProps) {
  const routing = useRouting();
  const [own, key] = [useOwnTables(), operatorKey()];
  const unfinished = own.tables.find(({ totals }) => totals);
  const hasHouseRules = Object.keys(settings.houseRules.value).length > 0;
  const length = t().length({ ...STANDARD_RULES, ...rulesAgainstBots() });
  const comfort = settings.comfort.value;
  const problem = useSignal("");
  const busy = useSignal(false);
  const attempt = async (action: () => Promise<void>) => {
    if (busy.value) return;
    [busy.value, problem.value] = [true, ""];
    await action().catch((error) => {
      const mayKeep =
        [playBots, playRival].includes(action) && canKeep() && !(error instanceof HttpError);
      problem.value = mayKeep ? t().offline.notKeptYet : explainFailure(error);
    });
    busy.value = false;
  };
  return (
    <main class={hasPlayed() ? `${css.home} ${css.again}` : css.home}>
      <div class={css.hero}>
        <PageTools />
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
            <small>
              {`${length} · ${t().botGame(settings.bots.value, hasHouseRules)}`}
              {comfort && ` · ${t().comforts[comfort]}`}
            </small>
          </Button>
          <IconButton icon="pencil" action="bot-settings" opens="bots">
            {t().changeBotGame}
          </IconButton>
        </div>
        {hasPlayed() && <NextRival play={() => attempt(playRival)} />}
        {linkedServer && !RELAYS.length ? (
          <FriendsElsewhere server={linkedServer} />
        ) : (
          <Button kind="solid large" action="invite" onClick={() => attempt(invite)}>
            {t().friends}
          </Button>
        )}
        <Button
          kind={`large ${css.forTwo}`}
          icon="people"
          action="two-players"
          onClick={playForTwo}
        >
          {t().forTwo}
        </Button>
        <Alert>{problem.value}</Alert>
        {key && hasServer && <ServerTables operatorKey={key} />}
        {hasServer && <OpenTables />}
        <CodeField attempt={attempt} />
        {isOnAppleHomeScreen() && !settings.name.value && !own.tables.length && (
          <Button kind={`quiet ${css.fromSafari}`} icon="save" action="from-safari" opens="data">
            {t().fromSafari}
          </Button>
        )}
        <div class={css.places}>
          <DailyButton />
          {hasPlayed() && <Places />}
        </div>
        {(own.tables.length > 0 || own.isUnread || load("bests", null)) && (
          <RecentTables {...own} />
        )}
        <KeepOffline />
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
