"""Reading a hand-edited text file, whichever editor saved it."""

import re
from pathlib import Path

from ingest_pipelines.domain.text import decode
from ingest_pipelines.errors import DefinitionError

CURLY_QUOTED = re.compile("[\\u201c\\u201e\\u2018].*[\\u201d\\u201c\\u2019]")
"""Matches a value in a word processor's curly quotes, which would silently become part of the value."""


def read_text(path: Path, shown_as: str) -> str:
    """Return the text with plain line ends. Without a byte-order mark it must be UTF-8: a guess could alter a key."""
    try:
        data = path.read_bytes()
        text = decode(data, errors="strict")
    except OSError as error:
        raise DefinitionError(f"{shown_as} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise DefinitionError(f"{shown_as}:{line}: the encoding is not UTF-8. Save the file as UTF-8.") from None
    if "\0" in text:
        raise DefinitionError(f"{shown_as}: the encoding is not UTF-8. Save the file as UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")
