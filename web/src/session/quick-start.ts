import { newId } from "../device/ids";
import { hasPlayed, settings } from "../device/settings";
import { save } from "../device/storage";
import type { Rules, SetComfort } from "../protocol/messages";
import { FIRST_DEAL } from "../protocol/messages";
import type { Session } from "./session";
import { t } from "./words";

/** A game against bots, with no question asked. */
export interface QuickStart {
  name: string;
  /** Their levels. */
  bots: number[];
  rules: Partial<Rules>;
  /** Empty for two people, whose decks are shuffled as at any table. */
  deal: string;
  isForTwo?: boolean;
  dealFrom: number;
  evenMatch: boolean;
  comfort: SetComfort["comfort"];
  /** To set teams or handicaps first. */
  stopsInLobby: boolean;
  tappedAt: number;
}

/** With no `deal`, what is not given comes from the player's settings. Rejects if it cannot start. */
export type Play = (given?: Partial<QuickStart>) => Promise<void>;

export const chosenName = (): string => settings.name.value || t().defaultName;

const SHORT_MATCH_HANDS = 3;

export function rulesAgainstBots(toTarget = settings.toTarget.value): Partial<Rules> {
  const house = settings.houseRules.value;
  return { ...house, hands: toTarget ? null : (house.hands ?? SHORT_MATCH_HANDS) };
}

export function quickStartOf(given: Partial<QuickStart>): QuickStart {
  const isOwn = !given.deal;
  const deal = given.deal ?? (hasPlayed() ? newId() : FIRST_DEAL);
  if (isOwn) save("ownDeal", deal);
  return {
    name: chosenName(),
    bots: settings.bots.value,
    rules: isOwn ? rulesAgainstBots() : {},
    deal,
    dealFrom: 1,
    evenMatch: isOwn && settings.evenMatch.value,
    comfort: isOwn ? settings.comfort.value : null,
    stopsInLobby: false,
    tappedAt: performance.now(),
    ...given,
  };
}

export const startForTwo = (): QuickStart => ({
  name: settings.name.value || t().player(1),
  bots: [],
  rules: settings.houseRules.value,
  deal: "",
  isForTwo: true,
  dealFrom: 1,
  evenMatch: false,
  comfort: null,
  stopsInLobby: true,
  tappedAt: performance.now(),
});

/** Resolves once there is something to show: the countdown, or else the lobby. */
export function startQuickly(session: Session, start: QuickStart): Promise<void> {
  return new Promise((done) => {
    const stop = session.observe((message) => {
      if (message.type !== "view") return;
      stop();
      for (const level of start.bots) session.send({ type: "add_bot", level });
      if (start.evenMatch) session.send({ type: "configure", even_match: true });
      if (start.comfort) session.send({ type: "set_comfort", comfort: start.comfort });
      if (!start.stopsInLobby) session.send({ type: "ready" });
      const stopWaiting = session.isAwaitingTable.subscribe((isWaiting) => {
        if (!isWaiting) queueMicrotask(() => done(stopWaiting()));
      });
    });
  });
}
