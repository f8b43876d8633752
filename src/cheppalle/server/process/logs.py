"""Logs as JSON lines. Encoding keeps any text on its line, and no token is ever passed here."""

import json
import logging
from datetime import UTC, datetime
from enum import StrEnum

from aiohttp.http import HttpProcessingError

_STANDARD_FIELDS = {*vars(logging.makeLogRecord({})), "message"}


class LogLevel(StrEnum):
    INFO = "info"
    WARNING = "warning"
    ERROR = "error"


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": record.getMessage(),
            **{name: value for name, value in vars(record).items() if name not in _STANDARD_FIELDS},
        }
        if record.exc_info:
            line["error"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str)


def log_as_json(level: LogLevel) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    handler.addFilter(_is_not_a_strangers_mistake)
    logging.basicConfig(level=level.upper(), handlers=[handler], force=True)


def _is_not_a_strangers_mistake(record: logging.LogRecord) -> bool:
    """Browsers try TLS on a plain port first. aiohttp answers 400, and would log it as a crash."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))
