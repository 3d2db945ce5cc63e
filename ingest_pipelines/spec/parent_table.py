"""A source whose connector makes its requests once for each row of another source, which is called its parent table."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, Protocol

from ingest_pipelines.domain import ColumnType, ParentScope
from ingest_pipelines.spec.shape import Conditions
from ingest_pipelines.spec.values import Settings, Text

if TYPE_CHECKING:
    from ingest_pipelines.spec.source import Source


class ParentTable(Settings):
    table: Text
    """An entry under `tables` in the same file, or else the name of any source."""
    skip: Conditions = ()
    """A parent for which any of these conditions holds is left out."""
    fields: dict[Text, Text] | None = None
    """The fields to add to each child record, each mapped to the parent's field that supplies it."""
    vanished: Literal["fail", "skip"] | None = None
    """What a parent's 404 or 410 means. By default the parent is skipped, unless every parent answers so."""
    in_key: bool = True
    """Whether the parent's key is put in front of the child's key."""


def default_columns(paths: Sequence[str]) -> dict[str, str]:
    """Name the fields that a child gets from its parent. For example, `owner.id` becomes `parent_owner_id`."""
    return {f"parent_{path.replace('.', '_')}": path for path in paths}


@dataclass(frozen=True)
class ParentLink:
    """The `parent` setting of a source, resolved against the parent's definition."""

    source: "Source"
    settings: ParentTable
    requested: tuple[str, ...]
    """The parent's fields that the requests use."""
    columns: Mapping[str, str]
    """The fields that each child record gets, each mapped to the parent's field that supplies it."""

    @property
    def name(self) -> str:
        return self.source.name

    @property
    def identity(self) -> dict[str, str]:
        """Return the part of `columns` that tells which parent a record belongs to."""
        names = {path: name for name, path in self.columns.items()}
        return {names[path]: path for path in self.source.settings.key or self.requested}

    @property
    def paths(self) -> list[str]:
        """Return all of the parent's fields that the child reads."""
        tested = (condition.field for condition in self.settings.skip)
        return list(dict.fromkeys([*self.requested, *self.columns.values(), *tested]))


@dataclass(frozen=True)
class ParentRow:
    key: str
    values: Mapping[str, Any]
    """The value of each of `ParentLink.paths`."""
    types: Mapping[str, ColumnType] = field(default_factory=dict)
    is_new: bool = False
    """Whether the child's cursor does not cover this parent, because it was absent, skipped or different then."""


class Parents(Protocol):
    def rows(self, scope: ParentScope | None, after_key: str | None) -> Iterator[ParentRow]:
        """Yield the parents that are not skipped, in the order of their keys. No scope means the verified rows."""
        ...
