"""Logging that never shows the token."""

import logging
import re

# Any token, not only ours: it is part of every URL, and so of many libraries' messages and tracebacks.
_TOKEN = re.compile(r"\d{3,}(?::|%3A)[\w-]{20,}", re.ASCII)


class _Redacting(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return _TOKEN.sub("<token>", super().format(record).replace(self._token, "<token>"))


def set_up_logging(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token))
    # Below WARNING the libraries log every request, with people's messages in it.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(level)
    logging.captureWarnings(True)
