"""An event loop whose clock jumps to the next timer, so that an hour passes in a moment."""

import asyncio
import selectors


class _NeverWaits(selectors.SelectSelector):
    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "nothing is left that could ever happen"
        self.now += timeout
        return []


class VirtualTimeLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._clock = _NeverWaits()
        super().__init__(self._clock)

    def time(self):
        return self._clock.now


def run_in_virtual_time(main):
    errors = []
    with asyncio.Runner(loop_factory=VirtualTimeLoop) as runner:
        runner.get_loop().set_exception_handler(lambda _, context: errors.append(context))
        result = runner.run(main)
    assert errors == []
    return result
