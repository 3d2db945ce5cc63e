"""Reading a file as text, in the encoding in which it was saved."""

import codecs
import io
import json
import re
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any, Self

from ingest_pipelines.connectors.file.batch import BATCH_CHARACTERS, BATCH_RECORDS, LONGEST_RECORD
from ingest_pipelines.connectors.file.content import CHUNK, Content
from ingest_pipelines.domain.text import guessed_encoding, known_encoding
from ingest_pipelines.errors import UpstreamError

STRETCH_CHARACTERS = 4 * 2**20
_ENOUGH_TO_JUDGE = 200
_WESTERN = "cp1252"
_BINARY = re.compile(rb"[\0-\x08].*[\0-\x08].*[\x01-\x08]|^%PDF|ustar\0|ustar  \0", re.S)


@dataclass(frozen=True)
class Text:
    content: Content
    encoding: str
    longest_line: int = LONGEST_RECORD
    is_ascii: bool = False
    is_guessed: bool = False
    assumptions: tuple[str, ...] = ()

    @classmethod
    def of(
        cls, content: Content, declared: str | None, charset: str | None = None, longest_line: int = LONGEST_RECORD
    ) -> "Text":
        """Use the `declared` encoding, or else the one that the file or its response states, or else a guess."""
        head, sample, name = content.head(512), _beyond_ascii(content), content.name
        known = known_encoding(head[:4] + b"\n" + sample, charset)
        encoding = _as_declared(declared, head, name) if declared else known
        if _BINARY.search(head) and not (encoding or "").startswith(("utf-16", "utf-32")):
            raise UpstreamError(f"{name} is not CSV, JSON, JSON Lines, Parquet or a workbook. Check file.path.")
        if encoding:
            is_disputed = sample and known == "utf-8" != encoding
            disputed = (
                f"Text that would also read as UTF-8 is in {encoding}. If it looks garbled, remove file.encoding."
            )
            return cls(content, encoding, longest_line, not sample, assumptions=(disputed,) if is_disputed else ())
        if (guess := guessed_encoding(sample)) is None:
            raise UpstreamError(
                f"{name} is not UTF-8, and its encoding is not recognised. "
                "Set file.encoding, such as cp1250 or cp1252, or save it as UTF-8.",
                code="file_setting",
            )
        if sample.decode(guess, "replace") == sample.decode(_WESTERN, "replace"):
            guess = _WESTERN  # the same text, under the name that later files are most likely to fit
        guessed = f"Text that is not UTF-8 is in {guess}. If not, set file.encoding."
        return cls(content, guess, longest_line, is_guessed=True, assumptions=(guessed,))

    @contextmanager
    def open(self, skip: int = 0, *, by_lines: bool = True) -> Iterator[io.TextIOWrapper]:
        """Open the text after `skip` lines. An invalid byte becomes a surrogate, so only its record is rejected.

        With `by_lines`, a line that is too long to hold in memory raises `UpstreamError`.
        """
        raw = _LineLimit(self.content, self.longest_line) if by_lines else None
        try:
            with io.TextIOWrapper(
                io.BufferedReader(raw, 2**16) if raw else self.content.open(),
                self.encoding,
                "surrogateescape",
                newline="",
            ) as stream:
                deque(islice(stream, skip), 0)
                yield stream
        except UnicodeError:
            problem = f"is cut short, or is not in {self.encoding}"
            raise UpstreamError(
                f"{self.content.name} {problem}. Export it again, or set file.encoding.", code="file_damaged"
            ) from None

    def head(self) -> str:
        with self.open() as stream:
            return stream.read(2**16)

    def ends_in_line_break(self) -> bool:
        stream = self.content.open()
        stream.seek(-16, io.SEEK_END)
        # Zero bytes belong to UTF-16 and UTF-32, and DOS programs end a file with Ctrl-Z.
        return stream.read().rstrip(b"\0\x1a \t").endswith((b"\n", b"\r"))

    def lines_with(self, mark: str) -> list[str]:
        """Return the first lines that contain `mark`, however far into the file they are."""
        found: list[str] = []
        with self.open() as stream:
            while len(found) < 5 * _ENOUGH_TO_JUDGE and (chunk := stream.read(CHUNK) + stream.readline(CHUNK)):
                if mark[0] in chunk:
                    found += [line for line in io.StringIO(chunk, newline="") if mark in line]
        return found


class _LineLimit(io.RawIOBase):
    """Passes a file's bytes through, and raises once more than `limit` of them have come without a line break."""

    def __init__(self, content: Content, limit: int) -> None:
        self._stream, self._name, self._limit = content.open(), content.name, limit
        self._line_length = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._stream.read(min(len(buffer), CHUNK))
        last_break = max(data.rfind(b"\n"), data.rfind(b"\r"))
        self._line_length = len(data) - last_break - 1 + (self._line_length if last_break < 0 else 0)
        if self._line_length > self._limit:
            raise UpstreamError(
                f"{self._name} has a line of more than {self._limit >> 20} MB, which starts at byte "
                f"{self._stream.tell() - self._line_length:,}. Remove that line, or raise limits.record_size above it."
            )
        buffer[: len(data)] = data
        return len(data)


def _as_declared(declared: str, head: bytes, name: str) -> str:
    """Return the codec that also drops a byte-order mark. Refuse a file whose mark names another encoding."""
    own, marked = codecs.lookup(declared).name, json.detect_encoding(head)
    if head.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_BE, codecs.BOM_UTF16_LE, codecs.BOM_UTF32_BE)):
        if own[:5] != marked[:5]:
            raise UpstreamError(
                f"{name} is marked as {marked.removesuffix('-sig')}, not {declared}. Remove file.encoding."
            )
        return marked
    return marked if marked.startswith(own) else own


class Lines:
    """Reads a text's lines singly, in batches, or in long stretches that can be put back."""

    def __init__(self, stream: io.TextIOWrapper) -> None:
        self._stream, self._put_back = stream, deque[str]()
        self._unfinished = ""

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> str:
        return self._put_back.popleft() if self._put_back else next(self._stream)

    def batch(self) -> list[str]:
        """Return the next lines. Their number is limited, and so, roughly, is their total size."""
        if self._put_back:
            return [self._put_back.popleft() for _ in range(min(BATCH_RECORDS, len(self._put_back)))]
        lines: list[str] = []
        size = 0
        while len(lines) < BATCH_RECORDS and size < BATCH_CHARACTERS and (more := self._stream.readlines(2**14)):
            lines += more
            size += max(2**14, len(more[-1]))
        return lines

    def stretch(self) -> str:
        """Return many whole lines as one string, or an empty string while lines that were put back remain."""
        if self._put_back:
            return ""
        start, self._unfinished = self._unfinished, ""
        return "".join([start, self._stream.read(STRETCH_CHARACTERS), self._stream.readline()])

    def continue_with(self, text: str) -> None:
        """Begin the next stretch with the last lines of this one."""
        self._unfinished = text

    def put_back(self, text: str) -> None:
        self._put_back.extend(io.StringIO(text, newline=""))


def _beyond_ascii(content: Content) -> bytes:
    """Return the first lines that are not ASCII, however far into the file they are."""
    found: list[bytes] = []
    stream = content.open()
    for chunk in iter(partial(stream.read, CHUNK), b""):
        if not chunk.isascii():
            found += [line for line in (chunk + stream.readline(CHUNK)).splitlines() if not line.isascii()]
            if len(found) >= _ENOUGH_TO_JUDGE or sum(map(len, found)) > CHUNK:
                break
    return b"\n".join(found[: 5 * _ENOUGH_TO_JUDGE])
