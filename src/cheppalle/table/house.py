"""The host's choices: the house rules, and how the table is run."""

from msgspec.structs import replace

from cheppalle.rules.errors import InvalidRules
from cheppalle.rules.options import Rules
from cheppalle.table.entries import Customised, Customs, Ruled
from cheppalle.table.messages import Denied
from cheppalle.table.requests import Configure
from cheppalle.table.stage import Stage


def configure(stage: Stage, request: Configure) -> None:
    if request.rules is not None:
        _change_rules(stage, request.rules)
    chosen = {name: getattr(request, name) for name in Customs.__struct_fields__}
    customs = replace(stage.state.customs, **{k: v for k, v in chosen.items() if v is not None})
    if customs != stage.state.customs:
        stage.log(Customised(customs))
    stage.view_is_due = True


def _change_rules(stage: Stage, options: object) -> None:
    state = stage.state
    if stage.phase not in ("lobby", "finished"):
        raise Denied("not_now", "the rules can change between matches")
    try:
        rules = Rules.for_table(options)
        # Teams may wait for more players, but cannot leave a seated one out.
        rules.check_seats(max(len(state.seats), len(rules.teams), len(rules.handicaps)))
    except InvalidRules as error:
        raise Denied("bad_rules", str(error)) from None
    if rules != state.rules:
        stage.log(Ruled(rules.to_dict()))
        for seat in state.seats:
            seat.presence.ready = False
