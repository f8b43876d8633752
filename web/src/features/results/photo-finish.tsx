// The hand's closest race, in slow motion, stopped as the first card lands.
import { CardPicture } from "../../board/card-picture";
import { raceMargin } from "../../i18n";
import type { Result } from "../../protocol/messages";
import type { Place } from "../../rules/record/hand";
import { Button } from "../../ui/button";
import { deckStyle } from "../../widgets/decks";
import { Emblem } from "../../widgets/emblem";
import * as css from "./photo-finish.module.css";
import { t } from "./words";

// The lane's length, as the time that a hand takes to cross it.
const LANE_MS = 900;
const RUN_UP_MS = 2500;

export function PhotoFinish({
  result,
  watch,
}: {
  result: Result;
  watch: (at: Partial<Place>) => void;
}) {
  const race = result.closest_race;
  const [winner, loser] = [race?.winner, race?.loser].map((place) => result.players[place ?? -1]);
  if (!race || !winner || !loser) return null;
  const seconds = raceMargin(race.margin_ms);
  const behind = Math.min(0.85, Math.max(0.03, race.margin_ms / LANE_MS));
  const moment = { seat: race.loser, ms: race.ms - RUN_UP_MS, card: race.card };
  return (
    <>
      <div class={`stack ${css.photo}`}>
        {[winner, loser].map(({ name, emblem, back }, n) => (
          <div key={name} style={`${deckStyle(back)}--behind:${n * behind}`}>
            <span class="named">
              <Emblem name={emblem} back={back} />
              <bdi>{name}</bdi>
              {n > 0 && <b>{`+${seconds}\u00a0s`}</b>}
            </span>
            <span class={css.runner}>
              <CardPicture shows={race.card} />
            </span>
          </div>
        ))}
      </div>
      <p>{t().beat(winner.name, loser.name, t().card(race.card), seconds)}</p>
      <Button icon="play" action="watch-race" onClick={() => watch(moment)}>
        {t().watchIt}
      </Button>
    </>
  );
}
