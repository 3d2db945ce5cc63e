"""The interface between the engine and a connector."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, runtime_checkable

from ingest_pipelines.domain import Order, Page, Window
from ingest_pipelines.domain.checksums import Checksums
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.values import Settings

if TYPE_CHECKING:
    from ingest_pipelines.spec.parent_table import ParentTable
    from ingest_pipelines.spec.source import Source, SourceSettings


class Connector(Protocol):
    def pages(self, window: Window, resume: str | None, deadline: Deadline) -> Iterator[Page]:
        """Yield the window's pages, from its start or from the page after the one that gave `resume`.

        The last page must be `done`. Every wait must end when the deadline passes, with `DeadlineError`.
        Failures are `UpstreamError`s, and `ResumeExpiredError` if reading the window anew would help.
        Several windows may be read at once, each on its own thread.
        """
        ...


@runtime_checkable
class Summarizer(Protocol):
    """A connector whose upstream can compute checksums. It reads only `Window.key_ranges`, if those are given."""

    def checksums(self, deadline: Deadline) -> Checksums | None: ...


@dataclass(frozen=True)
class Capabilities:
    """What an upstream supports, given its settings."""

    takes_since: bool = False
    """The upstream can leave out records before a cursor value."""
    takes_until: bool = False
    """The upstream can leave out records after a time, so it is read in slices."""
    resumes: bool = True
    """An interrupted read can continue where it stopped. If not, the default deadline is an hour."""
    lists_everything: bool = True
    """A record that is missing from a full read has been deleted, and has not merely aged out."""
    lists_records: bool = field(default=True, kw_only=True)
    """A full read shows the upstream's present records. If it only replays events, it counts as no comparison."""
    compares: bool = field(default=False, kw_only=True)
    """Whether a replacing read gets its last token, and sends either an `unchanged` page or everything."""
    sorts: bool = False
    """The connector chooses the order, reports it in `Page.order`, and stops at the window's end by itself."""
    has_catalog: bool = field(default=False, kw_only=True)
    """The records are database rows. A blank key is valid, and a stored column widens when the upstream's does."""
    has_log: bool = field(default=False, kw_only=True)
    """Changes come from the database's log. Only the built-in `sql` connector supports this."""
    rederives: bool = False
    """Rows are derived from data in the store by approved rules, so a deleted row can always be derived again."""


class ConnectorSettings(Settings):
    """The settings under a connector's name in a source file."""

    shorthand: ClassVar[str] = ""
    """The setting that receives the value when the connector's name is followed by plain text instead of a mapping."""
    has_keys: ClassVar[bool] = False
    """Whether the upstream can tell its key, so that a source need not declare one. See `upstream_keys`."""
    table_setting: ClassVar[str] = ""
    """The setting that receives the name of an entry under `tables`, unless the file sets it."""

    def connect(self, source: "Source", order: Order) -> Connector:
        """Create the connector for one cycle. Import libraries here, so that commands that load nothing start fast."""
        raise NotImplementedError(f"{type(self).__name__} has no connect method")

    def capabilities(self) -> Capabilities:
        return Capabilities()

    def identity(self) -> Any:
        """Return the settings that decide which records exist, as JSON values.

        When they change, the cursor starts over and publications wait for approval. Credentials and tuning
        do not belong here.
        """
        return self.model_dump(mode="json", exclude_defaults=True)

    @classmethod
    def with_defaults(cls, source: dict[str, Any]) -> dict[str, Any]:
        """Return a source's settings as written, plus the defaults that this connector implies."""
        return source

    @classmethod
    def for_table(cls, entry: str, settings: dict[str, Any]) -> dict[str, Any]:
        """Return this connector's settings as written, plus those that the name of an entry under `tables` implies."""
        is_open = cls.table_setting and not settings.get(cls.table_setting)
        return settings | {cls.table_setting: entry} if is_open else settings

    def parent_table(self) -> "tuple[ParentTable, list[str]] | None":
        """Return the `parent` setting if it names a table, with the fields of that table that the requests use."""
        return None

    def check_source(self, source: "SourceSettings") -> None:
        """Raise `ValueError` if the source's other settings are incompatible with this connector."""

    def approvable_config(self) -> dict[str, str]:
        """Return any settings besides the identity whose change needs an approval."""
        return {}


Connect = Callable[["Source", ConnectorSettings, Order], Connector]
