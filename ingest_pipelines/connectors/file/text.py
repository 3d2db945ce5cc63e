"""Bytes as text, in whichever encoding they were saved."""

import io
import re
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import islice

from ingest_pipelines.connectors.file.batch import BATCH_CHARACTERS, BATCH_RECORDS
from ingest_pipelines.connectors.file.content import CHUNK, Content
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.model.text import guessed_encoding, known_encoding

_ENOUGH_TO_JUDGE = 200
_BINARY = re.compile(rb"[\0-\x08].*[\0-\x08].*[\x01-\x08]|^%PDF|ustar\0|ustar  \0", re.S)


@dataclass(frozen=True)
class Text:
    content: Content
    encoding: str
    assumptions: tuple[str, ...] = ()

    @classmethod
    def of(cls, content: Content, declared: str | None) -> "Text":
        head = content.head(512)
        if _BINARY.search(head) and not (known_encoding(head, declared) or "").startswith(("utf-16", "utf-32")):
            raise UpstreamError(f"{content.name} is not CSV, JSON, JSON Lines, Parquet or xlsx. Check file.path.")
        sample = _beyond_ascii(content)
        if known := known_encoding(head[:4] + b"\n" + sample, declared):
            return cls(content, known)
        if (guess := guessed_encoding(sample)) is None:
            raise UpstreamError(
                f"{content.name} is not UTF-8, and has too little text to tell its encoding. "
                "Set file.encoding, such as cp1250 or cp1252, or save it as UTF-8."
            )
        return cls(content, guess, (f"Text that is not UTF-8 is in {guess}. If not, set file.encoding.",))

    @contextmanager
    def open(self, skip: int = 0) -> Iterator[io.TextIOWrapper]:
        """The text after `skip` lines. A stray byte is kept as a surrogate, so that only its record is turned down."""
        try:
            with io.TextIOWrapper(self.content.open(), self.encoding, "surrogateescape", newline="") as stream:
                deque(islice(stream, skip), 0)
                yield stream
        except UnicodeError:
            problem = f"is cut short, or is not in {self.encoding}"
            raise UpstreamError(f"{self.content.name} {problem}. Export it again, or set file.encoding.") from None

    def head(self) -> str:
        with self.open() as stream:
            return stream.read(2**16)


def next_lines(stream: io.TextIOWrapper) -> list[str]:
    """A batch's worth of lines, bounded in number and roughly in size."""
    lines: list[str] = []
    size = 0
    while len(lines) < BATCH_RECORDS and size < BATCH_CHARACTERS and (more := stream.readlines(2**14)):
        lines += more
        size += max(2**14, len(more[-1]))
    return lines


def _beyond_ascii(content: Content) -> bytes:
    """The first lines that tell encodings apart, however far into the file they are."""
    found: list[bytes] = []
    stream = content.open()
    for chunk in iter(partial(stream.read, CHUNK), b""):
        if not chunk.isascii():
            found += [line for line in (chunk + stream.readline(CHUNK)).splitlines() if not line.isascii()]
            if len(found) >= _ENOUGH_TO_JUDGE or sum(map(len, found)) > CHUNK:
                break
    return b"\n".join(found[: 5 * _ENOUGH_TO_JUDGE])
