"""The host's choices: the house rules, and how the table is run."""

from msgspec.structs import replace

from cheppalle.protocol.messages import Phase, RequestRefused
from cheppalle.protocol.requests import Configure
from cheppalle.rules.errors import InvalidRules
from cheppalle.rules.options import Rules
from cheppalle.table.log.entries import Customised, Customs, Ruled
from cheppalle.table.log.state import State
from cheppalle.table.outbox import Outbox
from cheppalle.table.people.comfort import with_comforts
from cheppalle.table.people.names import checked_name
from cheppalle.table.people.readiness import Readiness


def configure(
    request: Configure, phase: Phase, state: State, outbox: Outbox, readiness: Readiness
) -> None:
    name = request.name and request.name.strip() and checked_name(request.name)
    if request.rules is not None:
        if phase not in ("lobby", "finished"):
            raise RequestRefused("not_now", "the rules can change between matches")
        if request.players not in (None, [each.player for each in state.occupants]):
            raise RequestRefused("seats_changed", "the seats have changed since those rules")
        rules = with_comforts(_checked_rules(request.rules, len(state.seats)), state)
        if rules != state.rules:
            outbox.log(Ruled(rules.to_dict()))
            outbox.refresh_views()
            readiness.clear()
    chosen = {key: getattr(request, key, None) for key in Customs.__struct_fields__}
    chosen |= {"name": name, "was_listed": request.listed or None}
    customs = replace(state.customs, **{k: v for k, v in chosen.items() if v is not None})
    if customs != state.customs:
        outbox.log(Customised(customs))
        outbox.refresh_views()


def _checked_rules(options: object, seats: int) -> Rules:
    try:
        rules = Rules.for_table(options)
        # Teams may wait for more players, but cannot leave a seated one out.
        rules.check_seats(max(seats, len(rules.teams), len(rules.handicaps)))
    except InvalidRules as error:
        raise RequestRefused("bad_rules", str(error)) from None
    return rules
