"""Logs that are safe to keep: no cookie, seat token or hidden card can reach them."""

import logging
import re
import traceback
from types import TracebackType
from typing import Any

import gevent

_log = logging.getLogger(__name__)

# Whatever follows /seats/ or /move/, and anything as long as a token in a mistyped address.
_TOKEN = re.compile(r"(?:(?<=/seats/)|(?<=/move/))[^\s'\"]+|(?<=/)[\w-]{20,}", re.IGNORECASE)


class Discreet(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:
        return _TOKEN.sub("-", super().formatMessage(record))

    def formatException(self, ei: Any) -> str:
        """Where it happened and its type. Its message could quote a move or a hand."""
        kind, _, trace = ei
        return "".join(traceback.format_tb(trace)) + str(kind.__name__)


def install() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet("%(asctime)s %(message)s"))
    logging.basicConfig(handlers=[handler])
    # What the format leaves out need not be looked up for every request.
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False
    logging.getLogger("webapp").setLevel(logging.INFO)
    # gevent would print the failed greenlet's arguments, or the failed request's headers.
    gevent.get_hub().print_exception = _uncaught  # type: ignore[method-assign,assignment]


def _uncaught(
    _context: object, kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    _log.error("uncaught error", exc_info=(kind, error, trace))
