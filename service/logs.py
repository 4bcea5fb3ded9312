"""Log output: one JSON object a line, on standard error. Tokens, bodies and queries are never in it."""

import logging
import os
from contextvars import ContextVar
from datetime import UTC, datetime

import msgspec

from service.config import StartupError

LEVELS = ("info", "warning", "error")

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

# What every record has. Anything else came from `extra`.
_USUAL = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            "request_id": request_id.get(),
            "error": self.formatException(record.exc_info) if record.exc_info else None,
            **{name: value for name, value in vars(record).items() if name not in _USUAL},
        }
        return msgspec.json.encode(
            {name: value for name, value in line.items() if value is not None}, enc_hook=repr
        ).decode()


def set_up_logging() -> None:
    level = os.environ.get("CAIRN_LOG_LEVEL", "").lower() or "warning"
    if level not in LEVELS:
        raise StartupError(f"CAIRN_LOG_LEVEL must be one of {', '.join(LEVELS)}")
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(level=logging.ERROR if level == "error" else logging.WARNING, handlers=[handler])
    # Only our own loggers get chattier: a library's might quote a request.
    logging.getLogger("service").setLevel(level.upper())
