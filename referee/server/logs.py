"""The server's log: warnings and errors on standard error, and never a secret."""

import logging
import re

# Flask names the path of a request that fails, and a link's path holds its secret.
_LINK = re.compile(r"/j/[\w-]+")


class _WithoutSecrets(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _LINK.sub("/j/...", super().format(record))


LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": _WithoutSecrets, "fmt": "%(asctime)s %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"level": "WARNING", "handlers": ["stderr"]},
}
