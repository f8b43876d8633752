"""A well-behaved client with no I/O of its own. Simulations and benchmarks give it a wire."""

from cheppalle.bots.greedy import Greedy
from cheppalle.bots.sight import Sight
from cheppalle.client.mirror import follow, hand_seen
from cheppalle.protocol.messages import Moved, MoveRefused, Ping, View, Welcome, decode_message


class Player:
    def __init__(self, name, send):
        self.name = name
        self.send = send
        self.token = self.view = self.hand = None
        self.is_seated = False
        self.wants_more = True
        self.pending = {}
        self.confirmed = {}
        """(seat, id) -> move, for every move that this player was told of."""
        self.heard_twice = 0
        self._last_id = 0
        self._bot = Greedy()

    def connected(self):
        self.is_seated = False
        self.send(
            {"type": "join", **({"token": self.token} if self.token else {"name": self.name})}
        )

    def hear(self, data):
        message = decode_message(data)
        match message:
            case Ping():
                self.send({"type": "pong", "id": message.id})
            case Moved():
                follow(self.hand, message)
                if message.id:
                    self.heard_twice += (message.seat, message.id) in self.confirmed
                    self.confirmed[message.seat, message.id] = message.move
                    if message.seat == self.view.seat:
                        self.pending.pop(message.id, None)
            case MoveRefused():
                self.pending.pop(message.id, None)
            case Welcome():
                self.token = message.token
            case View():
                self._see(message)
        return message

    def _see(self, view):
        if self.view is None or view.era != self.view.era:
            self._bot = Greedy()
        self.view, self.hand = view, hand_seen(view)
        self.pending = {n: request for n, request in self.pending.items() if n > view.last_id}
        self._last_id = max(self._last_id, view.last_id)
        if not self.is_seated:
            self.is_seated = True
            self.resend()
        is_waiting = view.phase not in ("countdown", "playing") and view.seat is not None
        if is_waiting and self.wants_more and not view.seats[view.seat].ready:
            self.send({"type": "ready"})

    def resend(self):
        for request in self.pending.values():
            self.send(request)

    @property
    def is_playing(self):
        return self.is_seated and self.view.phase == "playing" and not self.hand.ended

    def choice(self):
        """Greedy's next move, once the earlier ones are answered."""
        if self.is_playing and not self.pending:
            return self._bot.choose(Sight(self.hand, self.view.seat))
        return None

    def move(self, move):
        self._last_id += 1
        request = {"type": "move", "id": self._last_id, "move": str(move), "era": self.view.era}
        self.pending[self._last_id] = request
        self.send(request)
        return self._last_id
