"""The log: one JSON object a line, made by structlog. JSON escapes whatever users wrote."""

import logging
from typing import TypeAlias, cast

import structlog
from structlog.typing import FilteringBoundLogger, Processor

from .sink import Sink

Log: TypeAlias = FilteringBoundLogger

_COMMON_FIELDS: list[Processor] = [
    structlog.contextvars.merge_contextvars,  # so that every line, a library's too, names the call that it is about
    structlog.processors.format_exc_info,
    structlog.processors.add_log_level,
    structlog.processors.TimeStamper(fmt="%Y-%m-%dT%H:%M:%S.%fZ"),
]
_AS_JSON = structlog.processors.JSONRenderer()


class _Output:
    """What structlog writes to: it calls the method that has the line's level as its name."""

    def __init__(self, sink: Sink) -> None:
        self.info = self.warning = self.error = sink.write


def open_log(sink: Sink, level: str) -> Log:
    """Leaves structlog's own configuration alone, since that belongs to the program that hosts a LocalClient."""
    wrapper = structlog.make_filtering_bound_logger(_level_number(level))
    return cast("Log", structlog.wrap_logger(_Output(sink), [*_COMMON_FIELDS, _AS_JSON], wrapper).bind())


def capture_library_logs(sink: Sink, level: str) -> None:
    """The libraries' warnings and errors become JSON lines like ours."""
    handler = _LibraryHandler(sink)
    drop_own_fields = structlog.stdlib.ProcessorFormatter.remove_processors_meta
    handler.setFormatter(structlog.stdlib.ProcessorFormatter(processors=[*_COMMON_FIELDS, drop_own_fields, _AS_JSON]))
    logging.basicConfig(handlers=[handler], level=max(logging.WARNING, _level_number(level)))
    logging.captureWarnings(capture=True)


class _LibraryHandler(logging.Handler):
    def __init__(self, sink: Sink) -> None:
        super().__init__()
        self._sink = sink

    def emit(self, record: logging.LogRecord) -> None:
        self._sink.write(self.format(record))


def _level_number(level: str) -> int:
    return logging.getLevelNamesMapping()[level.upper()]
