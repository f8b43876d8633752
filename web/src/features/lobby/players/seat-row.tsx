import type { SeatView } from "../../../protocol/messages";
import { HIGHEST_LEVEL } from "../../../protocol/messages";
import { emblemsOf, hasMember, peopleAt } from "../../../rules/pairs";
import { isBetweenMatches } from "../../../rules/view";
import type { AtTable } from "../../../session/at-table";
import { takesFriends } from "../../../session/at-table";
import { Button, IconButton } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Icon } from "../../../ui/icon";
import { useQuestion } from "../../../ui/question";
import { Who } from "../../../ui/who";
import { styleOfLevel } from "../../../widgets/characters/character";
import { Emblems } from "../../../widgets/emblem";
import { Reaction } from "../../../widgets/reactions";
import { Handicap } from "../handicap/handicap";
import { PartnerSelect } from "../partners/partners";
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
  const remove = ({ name, member }: Pick<SeatView, "name" | "member">) => {
    if (member === null) session.send({ type: "remove", player });
    else ask(removalQuestion(name, () => session.send({ type: "remove", member })));
  };
  const removable = peopleAt(each).filter(
    ({ member }) => inCharge && mayRemove(view, member) && (each.bot || !at.second),
  );
  return (
    <li>
      <Emblems {...emblemsOf(each)} />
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
      {removable.map((one) => (
        <IconButton key={one.member} icon="bin" action="remove" onClick={() => remove(one)}>
          {t().remove(one.name)}
        </IconButton>
      ))}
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
              view.seats.every((s) => s.owner !== member && !hasMember(s, member)),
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
      {each.bot && <p>{styleOfLevel(each.level ?? 1)}</p>}
      {takesFriends(at) && <PartnerSelect {...at} />}
      <Handicap {...at} />
    </Dialog>
  );
}
