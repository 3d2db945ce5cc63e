"""What the engine asks of a connector and of its settings."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Protocol

from ingest_pipelines.domain import Order, Page, Window
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.values import Settings

if TYPE_CHECKING:
    from ingest_pipelines.spec.source import Source, SourceSettings


class Connector(Protocol):
    def pages(self, window: Window, resume: str | None, deadline: Deadline) -> Iterator[Page]:
        """Yield the window's pages, from its start or from the page after the one that gave `resume`.

        The last page must be `done`. Every wait must end when the deadline passes, with `DeadlineError`.
        Failures are `UpstreamError`s, and `ResumeExpiredError` if reading the window anew would help.
        Several windows may be read at once, each on its own thread.
        """
        ...


@dataclass(frozen=True)
class Capabilities:
    """What can be asked of an upstream, as it is declared."""

    takes_since: bool = False
    """It can leave out records before a cursor value."""
    takes_until: bool = False
    """It can leave out records after a time, so it is read in slices."""
    resumes: bool = True
    """A cut read can go on where it stopped. If not, the default deadline is an hour."""
    lists_everything: bool = True
    """A record that a full read lacks has been deleted, and has not merely aged out."""
    compares: bool = field(default=False, kw_only=True)
    """In mode replace it is given its last token, and sends either one `unchanged` page or everything."""
    sorts: bool = False
    """It chooses the order of its records, says so in `Page.order`, and stops at a window's end by itself."""
    has_catalog: bool = field(default=False, kw_only=True)
    """Its records are a database's rows. A blank key is a key, and a stored column widens when its type there does."""
    has_log: bool = field(default=False, kw_only=True)
    """Its changes come from the database's log. Only the built-in `sql` can have one."""
    rederives: bool = False
    """Its rows follow by approved rules from what the store keeps, so no deletion loses anything or goes unseen."""


class ConnectorSettings(Settings):
    """The settings under a connector's name in a source file."""

    shorthand: ClassVar[str] = ""
    """The setting for which plain text under the connector's name stands."""

    def connect(self, source: "Source", order: Order) -> Connector:
        """For one cycle, whose records come in `order`. Import libraries here, so that only a load pays for them."""
        raise NotImplementedError(f"{type(self).__name__} has no connect method")

    def capabilities(self) -> Capabilities:
        return Capabilities()

    def identity(self) -> Any:
        """The settings that decide which records exist, as JSON values.

        When they change, the cursor starts over and publications wait for approval. Credentials and tuning
        do not belong here.
        """
        return self.model_dump(mode="json", exclude_defaults=True)

    @classmethod
    def with_defaults(cls, source: dict[str, Any]) -> dict[str, Any]:
        """A source's settings as written, with those added that this connector implies."""
        return source

    def check_source(self, source: "SourceSettings") -> None:
        """Raise `ValueError` for other settings that do not go with this connector."""

    def approvable_config(self) -> dict[str, str]:
        """Besides the identity, what needs an approval when it changes."""
        return {}


Connect = Callable[["Source", ConnectorSettings, Order], Connector]
