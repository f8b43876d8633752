"""The engine as the page drives it, on a simulated clock."""

import json

from cheppalle.browser.engine import Engine


class Device:
    def __init__(self, log=(), **opening):
        self.engine, self.now = Engine(), 100.0
        self.log, self.calls, self.messages = list(log), [], []
        self.last_id = 0
        self.event("open", log=list(log), **opening)
        if not self.messages:
            self.send("join", name="Zoë")

    @property
    def view(self):
        return next(each for each in reversed(self.messages) if each["type"] == "view")

    def ask(self, kind, **fields):
        self.calls.append(text := json.dumps({"type": kind, **fields}))
        return self.engine.call(text)

    def event(self, kind, **fields):
        self.outcome = json.loads(self.ask(kind, now=self.now, **fields))
        self.log += [{"at": 1_800_000_000, "body": body} for body in self.outcome["entries"]]
        self.messages += self.outcome["messages"]

    def send(self, kind, **fields):
        self.event("receive", request={"type": kind, **fields})

    def move(self, move):
        self.last_id = max(self.last_id, self.view["last_id"]) + 1
        self.send("move", id=self.last_id, move=move)

    def wait(self, seconds):
        until = self.now + seconds
        while (at := self.outcome["wake_at"]) is not None and at < until:
            # A timer is never exact.
            self.now = at + 0.001
            self.event("wake")
        self.now = max(self.now, until)

    def start(self, *levels):
        for level in levels:
            self.send("add_bot", level=level)
        self.send("ready")
        return self

    def play_hand(self):
        self.wait(3.1)
        while self.view["phase"] == "playing":
            self.move("flip")
            self.move("stuck")
            self.wait(2)
