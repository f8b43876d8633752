import { oneOf } from "../../../i18n";
import type { SeatView } from "../../../protocol/messages";
import { HIGHEST_LEVEL } from "../../../protocol/messages";
import { isBetweenMatches } from "../../../rules/view";
import type { AtTable } from "../../../session/at-table";
import { Button, IconButton } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Icon } from "../../../ui/icon";
import { useQuestion } from "../../../ui/question";
import { Who } from "../../../ui/who";
import { Emblem } from "../../../widgets/emblem";
import { Reaction } from "../../../widgets/reactions";
import { Handicap } from "../handicap/handicap";
import { tagsOf } from "../seats";
import { mayRemove, removalQuestion } from "./removal";
import * as css from "./seats.module.css";
import { t } from "./words";

type SeatProps = AtTable & { each: SeatView; seat: number };

export function SeatRow({ each, seat, ...at }: SeatProps) {
  const { session, reactions, view } = at;
  const { player, name, level } = each;
  const inCharge = view.is_host && !each.leaving;
  const isAway = each.away && seat !== view.seat;
  const [ask, question] = useQuestion();
  const setLevel = (to: number) => () => session.send({ type: "set_level", player, level: to });
  const act = () => session.send({ type: "remove", player });
  const remove = () => (each.bot ? act() : ask(removalQuestion(name, act)));
  return (
    <li>
      <Emblem name={each.emblem} back={each.back} />
      <Who name={name} facts={tagsOf(at, each, seat)} />
      <Reaction of={reactions} seat={seat} />
      {!each.bot && each.ready && (
        <span class={css.isReady}>
          <Icon name="tick" /> {t().ready.isReady}
        </span>
      )}
      {inCharge && level && (
        <span class="stepper">
          <IconButton
            icon="minus"
            action="slower"
            disabled={level === 1}
            onClick={setLevel(level - 1)}
          >
            {t().slower(name)}
          </IconButton>
          <b>{level}</b>
          <IconButton
            icon="plus"
            action="faster"
            disabled={level === HIGHEST_LEVEL}
            onClick={setLevel(level + 1)}
          >
            {t().faster(name)}
          </IconButton>
        </span>
      )}
      {inCharge && mayRemove(view, each.member) && (
        <IconButton icon="bin" action="remove" onClick={remove}>
          {t().remove(name)}
        </IconButton>
      )}
      {inCharge && isAway && !isBetweenMatches(view) && (
        <div class={`row ${css.remedies}`}>
          {!level && (
            <Button
              icon="bot"
              action="stand-in"
              onClick={() => session.send({ type: "stand_in", player })}
            >
              {t().standIn}
            </Button>
          )}
          {view.watchers
            .filter(({ member }) =>
              view.seats.every((s) => s.owner !== member && s.member !== member),
            )
            .map(({ watcher, name }) => (
              <Button
                key={watcher}
                action="give-seat"
                onClick={() => session.send({ type: "give_seat", player, watcher })}
              >
                {t().giveSeat(name)}
              </Button>
            ))}
          <Button action="sit-out" onClick={() => session.send({ type: "sit_out", player })}>
            {t().sitOut(name)}
          </Button>
        </div>
      )}
      {question}
    </li>
  );
}

export function SeatDialog({ close, ...at }: SeatProps & { close: () => void }) {
  const { each } = at;
  return (
    <Dialog title={t().seat} close={close}>
      <ul class="item-list">
        <SeatRow {...at} />
      </ul>
      {each.bot && <p>{oneOf(t().characters, each.emblem)}</p>}
      <Handicap {...at} />
    </Dialog>
  );
}
