"""Says where a user's own bot went wrong."""

from collections.abc import Iterator
from contextlib import contextmanager
from traceback import extract_tb


class BotFailed(Exception):
    pass


@contextmanager
def blaming_the_bot(*expected: type[Exception]) -> Iterator[None]:
    """Use it in the process where the bot runs: a traceback does not reach another."""
    try:
        yield
    except Exception as error:
        if isinstance(error, (BotFailed, *expected)):
            raise
        frames = [each for each in extract_tb(error.__traceback__) if each.name == "choose"]
        where = f" ({frames[0].filename}, line {frames[0].lineno})" if frames else ""
        raise BotFailed(f"a bot failed{where}: {type(error).__name__}: {error}") from error
