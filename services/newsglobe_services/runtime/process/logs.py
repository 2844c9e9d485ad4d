"""Structured logs on standard error, with secrets taken out."""

import logging
import re
import sys
import threading

import structlog

from newsglobe_services.runtime.settings import Settings

_URL_PASSWORD = re.compile(r"(?<=://)[^/\s\"]*@")
# These report every retry of an outage; the services say once what they wait for.
_NOISY = ("aiokafka", "kafka", "mode.timers")


class _Redacting(structlog.stdlib.ProcessorFormatter):
    secret = ""

    def format(self, record: logging.LogRecord) -> str:
        line = _URL_PASSWORD.sub("***@", super().format(record))
        return line.replace(self.secret, "***") if self.secret else line


def configure_logs(settings: Settings, service: str) -> None:
    """Send this process's logs, and those of its libraries, to standard error."""

    def add_service(_: object, __: str, event: structlog.typing.EventDict) -> structlog.typing.EventDict:
        return {**event, "service": service}

    common: list[structlog.typing.Processor] = [
        structlog.stdlib.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        structlog.processors.format_exc_info,
        add_service,
    ]
    structlog.configure(
        processors=[*common, _Redacting.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
        wrapper_class=structlog.stdlib.BoundLogger,
    )
    formatter = _Redacting(
        foreign_pre_chain=[*common, structlog.stdlib.add_logger_name],
        processor=structlog.processors.JSONRenderer()
        if settings.log_format == "json"
        else structlog.dev.ConsoleRenderer(colors=False, exception_formatter=structlog.dev.plain_traceback),
    )
    formatter.secret = settings.kafka_password.get_secret_value() if settings.kafka_password else ""
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(formatter)
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(True)
    # Libraries stay at warnings even for debugging: their debug lines quote credentials.
    for package in ("newsglobe", "newsglobe_services"):
        logging.getLogger(package).setLevel(settings.log_level.upper())
    if settings.log_level != "debug":
        for library in _NOISY:
            logging.getLogger(library).setLevel(logging.CRITICAL)
    # A Kafka client that is collected during an outage complains that it could not flush.
    sys.unraisablehook = lambda fault: structlog.get_logger().debug("ignored", error=repr(fault.exc_value))
    threading.excepthook = lambda crash: structlog.get_logger().error(
        "a thread crashed", exc_info=(crash.exc_type, crash.exc_value, crash.exc_traceback)
    )
