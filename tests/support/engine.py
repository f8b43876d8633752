"""The engine as the page drives it, on a simulated clock."""

import json

from cheppalle.browser.engine import Engine


class Device:
    def __init__(self, log=(), token=None, seed=None, **new):
        self.engine, self.now = Engine(clock=lambda: 0), 100.0
        self.log, self.calls, self.messages = list(log), [], []
        self.token, self.last_id = token, 0
        self.event("game", log=self.log, new=new, seed=seed)
        self.event("open", peer=1)
        self.send("join", **({"token": token} if token else {"name": "Zoë"}))

    @property
    def view(self):
        return next(each for each in reversed(self.messages) if each["type"] == "view")

    def ask(self, kind, **fields):
        return self._call("question", question={"type": kind, **fields}, token=self.token)

    def _call(self, kind, **fields):
        self.calls.append(text := json.dumps({"type": kind, "game": "game", **fields}))
        with_no_pause = self.engine.call(text)
        try:
            next(with_no_pause)
        except StopIteration as end:
            return end.value

    def event(self, kind, **fields):
        times = {"now": self.now, "date": 1_800_000_000 + self.now}
        outcome = json.loads(self._call("event", event={"type": kind, **fields}, **times))
        self.wake_at = outcome["wake_at"]
        self.messages += (heard := [json.loads(each["text"]) for each in outcome["sends"]])
        if commit := outcome["commit"]:
            self.log, self.summary = self.log + commit["entries"], commit["summary"]
            self.event("committed", length=len(self.log))
        for each in heard:
            if each["type"] == "ping":
                self.send("pong", id=each["id"])
            elif each["type"] == "welcome":
                self.token = each["token"]

    def send(self, kind, **fields):
        self.event("receive", peer=1, text=json.dumps({"type": kind, **fields}))

    def move(self, move):
        self.last_id = max(self.last_id, self.view["last_id"]) + 1
        self.send("move", id=self.last_id, move=move)

    def wait(self, seconds):
        until = self.now + seconds
        while self.wake_at < until:
            # A timer is never exact.
            self.now = self.wake_at + 0.001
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
