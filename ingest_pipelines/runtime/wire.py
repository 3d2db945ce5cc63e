"""The messages exchanged with the process that runs a project's function.

Values are pickled, so they arrive unchanged. Only standard types are sent, so the reader never imports the user's code.
"""

import dataclasses
import io
import pickle
import sys
from collections.abc import Callable, Iterator, Mapping
from datetime import date, datetime, time, timedelta, timezone
from decimal import Decimal
from enum import Enum
from functools import cached_property
from pathlib import Path, PurePath
from typing import Any, Literal
from uuid import UUID

from ingest_pipelines.domain.exact_json import JsonFloat
from ingest_pipelines.runtime.project_modules import describe_failure, load_function
from ingest_pipelines.runtime.redaction import Secrets

Kind = Literal["record", "reject", "page", "end", "failure", "undefined"]

_HEAD = 8
_STANDARD = frozenset({date, datetime, time, timedelta, timezone, Decimal, JsonFloat})
_BASES: dict[type, Any] = {
    str: str.__str__,
    int: int,
    float: float,
    Decimal: Decimal,
    Mapping: dict,
    list: list,
    tuple: list,
    memoryview: bytes,
    UUID: str,
    PurePath: str,
}


@dataclasses.dataclass(frozen=True)
class Function:
    """A project's function, which is loaded only in its own process."""

    folder: Path
    name: str
    secrets: Secrets
    import_path: list[str] = dataclasses.field(default_factory=lambda: list(filter(None, sys.path)))
    """The `sys.path` of the calling process."""

    def extend_import_path(self) -> None:
        sys.path += [place for place in self.import_path if place not in sys.path]

    @cached_property
    def call(self) -> Callable[..., Any]:
        return load_function(self.folder, self.name, self.secrets.hide)

    def describe(self, error: BaseException, *, with_text: bool = True) -> str:
        return describe_failure(self.folder, error, self.secrets.hide if with_text else lambda text: "")


class UnstorableError(ValueError):
    """A value is of a type that no column holds."""


def _same(value: Any) -> Any:
    return value


def _standard(value: Any) -> Any:
    """Convert a value to the closest standard type. The pickler converts nested values separately."""
    kind = type(value)
    if kind.__name__ in ("NaTType", "NAType"):
        return None
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, datetime):
        offset = value.utcoffset()
        return datetime.combine(value.date(), value.time(), None if offset is None else timezone(offset))
    if isinstance(value, date):
        return date.fromordinal(value.toordinal())
    if hasattr(kind, "model_dump"):  # a pydantic model
        return value.model_dump()
    if dataclasses.is_dataclass(kind):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(kind)}
    if hasattr(kind, "_asdict"):
        return value._asdict()
    if kind.__module__ == "numpy" and hasattr(kind, "dtype") and value.dtype.char not in "gGm":
        return (value.astype("datetime64[us]") if value.dtype.kind == "M" else value).tolist()
    for base, convert in _BASES.items():
        if isinstance(value, base):
            return convert(value)
    if hasattr(kind, "keys") and hasattr(kind, "__getitem__"):  # for example, a database row
        return dict(value)
    raise UnstorableError(f"it holds a value of type {kind.__name__}, which no column can store")


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        kind = type(value)
        if kind is datetime and value.tzinfo is not None and type(value.tzinfo) is not timezone:
            return _same, (_standard(value),)
        if kind in _STANDARD or value is _same or (kind is type and value in _STANDARD):
            return NotImplemented
        return _same, (_standard(value),)


def frame(kind: Kind, content: Any = None) -> bytes:
    buffer = io.BytesIO()
    _Pickler(buffer, pickle.HIGHEST_PROTOCOL).dump((kind, content))
    return buffer.tell().to_bytes(_HEAD) + buffer.getvalue()


def take_frames(received: bytearray) -> Iterator[tuple[Kind, Any]]:
    """Yield the complete frames in `received`, and remove them from it."""
    while len(received) >= (end := _HEAD + int.from_bytes(received[:_HEAD])):
        yield pickle.loads(received[_HEAD:end])
        del received[:end]
