import { useSignal } from "@preact/signals";
import type { ComponentChildren, ComponentType } from "preact";
import { CardPicture } from "../../board/card-picture";
import { DAILY_HANDS, dateOf } from "../../device/dates";
import type { Journal } from "../../device/journal";
import { canKeep } from "../../device/offline";
import { settings } from "../../device/settings";
import { hasServer } from "../../device/site";
import { load } from "../../device/storage";
import { t } from "../../i18n";
import type { Reviewable } from "../../rules/record/hand";
import type { Engine } from "../../session/engine/engine";
import { explainFailure, HttpError } from "../../session/failures";
import { useArrowKeys } from "../../ui/arrow-keys";
import { Button, IconButton } from "../../ui/button";
import { HelpButtons } from "../../ui/help-buttons";
import { LanguageButton } from "../../ui/language";
import { Notice } from "../../ui/notices";
import { useRouting } from "../../ui/routing";
import { CodeField, FriendsElsewhere } from "./friends";
import { KeepOffline } from "./keep-offline";
import { OpenRecord } from "./open-record";
import { OpenTables } from "./open-tables";
import type { OwnTables } from "./own-tables";
import { playersOf, useOwnTables } from "./own-tables";

const PLACES = [
  ["daily", "daily", "calendar", "/daily"],
  ["puzzles", "puzzles", "bulb", "/puzzles"],
  ["progress", "progress", "rise", "/progress"],
  ["pad", "score-pad", "pencil", "/pad"],
] as const;

const dailyHandsPlayed = () => load<Partial<Journal>>("journal", {}).days?.[dateOf()]?.leads.length;

interface HomeProps {
  engine: Engine;
  playBots: () => Promise<void>;
  invite: () => Promise<void>;
  watch: (file: Reviewable) => void;
  RecentTables: ComponentType<OwnTables>;
  serverTables: ComponentChildren;
}

export function Home({ engine, playBots, invite, watch, RecentTables, serverTables }: HomeProps) {
  const routing = useRouting();
  useArrowKeys();
  const own = useOwnTables();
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
  const words = t().home;
  return (
    <main class="home">
      <div class="hero">
        <Fan />
        <p class="what">{words.what}</p>
        <h1 translate={false}>Cheppalle</h1>
        <p>{t().home.tagline}</p>
      </div>
      <div class="ways-in">
        {unfinished && (
          <LargeButton kind="primary" action="resume" onClick={() => routing.goTo(unfinished.path)}>
            {t().offline.resume}
            <small translate={false}>{playersOf(unfinished)}</small>
          </LargeButton>
        )}
        <div class="play-bots">
          <LargeButton
            kind={unfinished ? "" : "primary"}
            action="play-bots"
            onClick={() => attempt(playBots)}
          >
            {words.bots}
            <small>{t().botGame.summary(settings.bots.value, hasHouseRules)}</small>
          </LargeButton>
          <IconButton icon="pencil" action="bot-settings" onClick={() => routing.open("bots")}>
            {t().botGame.change}
          </IconButton>
        </div>
        {hasServer && (
          <Button kind="solid large" action="invite" onClick={() => attempt(invite)}>
            {words.friends}
          </Button>
        )}
        <p class="problem" role="alert">
          {problem.value}
        </p>
        {serverTables}
        {hasServer && <OpenTables />}
        {hasServer ? <CodeField attempt={attempt} /> : <FriendsElsewhere />}
        <KeepOffline engine={engine} />
        <div class="links">
          {PLACES.map(([name, action, icon, path]) => (
            <Button
              key={name}
              kind={name === "daily" && dailyHands === undefined ? "quiet is-new" : "quiet"}
              icon={name === "daily" && dailyHands === DAILY_HANDS ? "tick" : icon}
              action={action}
              onClick={() => routing.goTo(path)}
            >
              {t().titles[name]}
            </Button>
          ))}
          <HelpButtons />
        </div>
        {(own.tables.length > 0 || own.isUnread || load("bests", null)) && (
          <RecentTables {...own} />
        )}
        <div class="links rare">
          <Button
            kind="quiet"
            icon="sliders"
            action="settings"
            onClick={() => routing.open("settings")}
          >
            {t().menu.settings}
          </Button>
          <LanguageButton />
          <OpenRecord engine={engine} watch={watch} />
          <Button kind="quiet" icon="save" action="data" onClick={() => routing.open("data")}>
            {t().titles.data}
          </Button>
        </div>
        {hasServer && <p class="small">{words.facts}</p>}
      </div>
      <Notice kind="floating" />
    </main>
  );
}

function LargeButton({
  kind,
  action,
  ...rest
}: {
  kind: string;
  action: string;
  onClick: () => void;
  children: ComponentChildren;
}) {
  return (
    <button type="button" class={`button large two-lines ${kind}`} data-action={action} {...rest} />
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
