"""The input and the output that the readers of all file formats share."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any

from ingest_pipelines.domain import ColumnType, Reject
from ingest_pipelines.errors import DefinitionError, UpstreamError
from ingest_pipelines.spec.fields import likeness
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.times import TimeFormat

BATCH_RECORDS = 2500
BATCH_CHARACTERS = 2**20
LONGEST_RECORD = 2**26
"""A longer line or JSON value fails the load before it fills the memory, unless `limits.record_size` allows it."""


class EmptyFileError(UpstreamError):
    """A file holds nothing at all, not even a header."""

    code = "file_damaged"

    def __init__(self, name: str) -> None:
        super().__init__(f"{name} is empty, as a failed export leaves it. Export it again.")
        self.name = name


class TooManyColumnsError(UpstreamError):
    code = "too_many_columns"

    def __init__(self, name: str, limit: int) -> None:
        advice = "Name the fields that you need in shape.select."
        super().__init__(f"{name} has more than {limit} columns (limits.columns). {advice}")


@dataclass(frozen=True)
class ReadLimits:
    """The sizes at which a reader gives up. They do not affect how a file within them is read."""

    record_length: int = LONGEST_RECORD
    columns: int | None = None
    """None if the source's `shape` may remove columns before they are counted."""

    @classmethod
    def of(cls, source: Source) -> "ReadLimits":
        limits, shape = source.settings.limits, source.settings.shape
        may_narrow = shape.select or shape.drop or shape.python
        return cls(max(LONGEST_RECORD, limits.record_size), None if may_narrow else limits.columns)


@dataclass(frozen=True)
class Expected:
    """What a source's definition says of its fields. It helps to find a header, and says which cells are not text."""

    key: Sequence[str] = ()
    types: Mapping[str, ColumnType] = field(default_factory=dict)
    counter: str | None = None
    """The field of a number cursor, unless its type is declared."""
    times: TimeFormat = TimeFormat()
    limits: ReadLimits = ReadLimits()

    @classmethod
    def of(cls, source: Source) -> "Expected":
        types, cursor = dict(source.settings.columns), source.settings.cursor
        for dated in filter(None, (source.record_time, cursor.time if cursor else None)):
            types[dated] = "timestamp"
        counter = cursor.number if cursor else None
        is_declared = counter and any(likeness(setting, [counter]) for setting in types)
        return cls(source.settings.key, types, None if is_declared else counter, source.times, ReadLimits.of(source))

    def is_key(self, name: str) -> bool:
        return any(likeness(setting, [name]) for setting in self.key)

    def is_dated(self, name: str) -> bool:
        return any(likeness(setting, [name]) for setting, kind in self.types.items() if kind in ("date", "timestamp"))

    def is_typed(self, name: str) -> bool:
        return any(likeness(setting, [name]) for setting in (*self.types, self.counter) if setting)


@dataclass(frozen=True)
class Detected:
    """What was found out about a file, for `ingest add` to write down or ask about."""

    encoding: str | None = None
    """None if the text is all ASCII, which fits any encoding."""
    is_guessed: bool = False
    header_rows: int | None = None
    doubtful_header: Sequence[str] = ()
    has_short_rows: bool = False
    """Whether so many rows are short that the writer must have left out empty cells at their ends."""
    decimal_mark: str | None = None
    """The decimal mark that the format implies."""
    ends_in_line_break: bool | None = None
    """Set for uncompressed CSV only, because every other format reveals by itself that a file is truncated."""


@dataclass(frozen=True)
class FileBatch:
    records: Sequence[Any]
    lines: Sequence[int]
    """The line or row on which each record begins."""
    position: int
    """Where reading goes on after this batch. Only the reader that gave it knows its unit."""
    rejects: Sequence[Reject] = ()
    skipped: int = 0
    header: Sequence[str] = ()
    types: Mapping[str, ColumnType] = field(default_factory=dict)
    assumptions: Sequence[str] = ()
    member: int = 0
    """The index of the archive's file that the batch comes from."""
    detected: Detected = Detected()


Batches = Callable[[int], Iterator[FileBatch]]
"""A function that reads one file from a position. It can be called again while an earlier call is under way."""


def require(module: str, extra: str, name: str) -> Any:
    """Import an optional dependency, or say which extra the file `name` needs."""
    try:
        return import_module(module)
    except ImportError:
        raise DefinitionError(f"{name} needs the {extra} extra: pip install 'ingest-pipelines[{extra}]'") from None
