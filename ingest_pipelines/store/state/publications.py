"""The immutable versions of each publication, and the one pointer to its current version."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

import sqlalchemy as sa

from ingest_pipelines.domain import Reconciliation, Verdict
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.store.data.results import Results
from ingest_pipelines.store.data.streams import Stream
from ingest_pipelines.store.lifecycle import delete, keep, lifecycle, redact
from ingest_pipelines.store.repository import Moment, Repository, Stored, table
from ingest_pipelines.store.state.nodes import NodeRef, nodes
from ingest_pipelines.store.state.tags import Tags
from ingest_pipelines.store.state.verified import Verified

TIME_TO_DELIVER = timedelta(minutes=1)


@dataclass(frozen=True)
class Pin:
    """One input of a version."""

    source: str
    """The node's name. The store keeps its id, so a rename changes no version."""
    revision: int
    fresh_as_of: datetime
    newest_record: datetime | None = None
    """The time of the newest record, if the source limits its age."""
    records_left_out: int = 0
    """The number of its open dead letters. For an enrichment, these are the rows that it failed on."""
    reconciliation: Reconciliation | None = None
    has_upstream: bool = False
    """True for a source. A node that is computed from other tables has nothing to be compared with."""
    is_publication: bool = False
    is_sample: bool = False


@dataclass(frozen=True)
class Version:
    publication: str
    number: int
    verified_at: datetime
    expires_at: datetime
    """When the first of its inputs passes a freshness limit, as they were declared then."""
    pins: tuple[Pin, ...]
    verdicts: tuple[Verdict, ...]
    columns: tuple[str, ...]
    row_count: int
    packed_summary: str = ""
    """The headline figures with their types, which `publish.content.summary` reads."""
    packed_presentation: str = ""
    was_public: bool = False

    @property
    def data_as_of(self) -> datetime:
        """Return when its oldest input was last read completely."""
        return min(pin.fresh_as_of for pin in self.pins)

    @property
    def named_pins(self) -> list[Pin]:
        """Return the inputs that readers are told of. The name of another publication may be private."""
        return [pin for pin in self.pins if not pin.is_publication]

    @property
    def records_left_out(self) -> int:
        return sum(pin.records_left_out for pin in self.pins)

    @property
    def omission(self) -> str:
        """Return a sentence that tells readers how many records are left out, or "" if there are none."""
        count = self.records_left_out
        left_out = counted(count, "record is left out, because it", "records are left out, because they")
        return f"{left_out} could not be loaded." if count else ""


@dataclass(frozen=True)
class Pointer:
    version: int | None = None
    attempted_at: datetime | None = None
    blocked_by: str | None = None
    """Why the last attempt did not publish."""
    undelivered: bool = False
    """Whether the target has yet to point at this version."""


versions = table(
    "versions",
    sa.Column("publication", NodeRef, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("verified_at", Moment, nullable=False),
    sa.Column("version", Stored(Version), nullable=False),
)
pointers = table(
    "pointers",
    sa.Column("publication", NodeRef, primary_key=True),
    sa.Column("pointer", Stored(Pointer), nullable=False),
)
lifecycle(versions, drop=delete, reset=keep, rewind=keep, erase=keep, prune=keep)
lifecycle(pointers, drop=delete, reset=keep, rewind=keep, erase=redact("pointer.blocked_by"), prune=keep)


def _nodes_in(version: Version) -> list[str]:
    return [version.publication, *(pin.source for pin in version.pins)]


def _translated(version: Version, table: Mapping[str, str]) -> Version:
    """Replace each reference to a node in a version: names by ids, or ids by names."""
    return replace(
        version,
        publication=table.get(version.publication, version.publication),
        pins=tuple(replace(pin, source=table.get(pin.source, pin.source)) for pin in version.pins),
        verdicts=tuple(
            replace(verdict, subject=table.get(verdict.subject, verdict.subject)) for verdict in version.verdicts
        ),
    )


class Publications(Repository):
    """The versions and pointers of publications. Writing needs the publication's lock."""

    def pointer(self, name: str) -> Pointer:
        query = sa.select(pointers.c.pointer).where(pointers.c.publication == name)
        return self._db.execute(query).scalar() or Pointer()

    def point(self, name: str, pointer: Pointer) -> None:
        deliver_by = pointer.attempted_at + TIME_TO_DELIVER if pointer.undelivered and pointer.attempted_at else None
        with self._db.transaction():
            self._put(pointers, publication=name, pointer=pointer)
            Verified(self._db).mark(name, is_held=pointer.blocked_by is not None, deliver_by=deliver_by)

    def show_in_sql(self, version: Version) -> None:
        shows, as_of = {pin.source: pin.revision for pin in version.pins}, version.data_as_of
        name, is_empty = version.publication, not version.row_count
        Verified(self._db).move(name, version.number, shows, as_of, version.expires_at, is_empty=is_empty)

    def current(self, name: str) -> Version | None:
        query = sa.select(versions.c.version).where(versions.c.publication == name).order_by(versions.c.number.desc())
        version: Version | None = self._db.execute(query.limit(1)).scalar()
        return version and self._with_names(version)

    @contextmanager
    def current_with_rows(self, name: str) -> Iterator[tuple[Version, Stream] | None]:
        with self._db.snapshot():
            if version := self.current(name):
                yield version, Results(self._db, name).stream(version.number).only(range(len(version.columns)))
            else:
                yield None

    def add(self, version: Version) -> None:
        """Store a version and point at it. Its rows are the revision of the same number in `Results`."""
        name = version.publication
        with self._db.transaction():
            row = {"publication": name, "number": version.number, "verified_at": version.verified_at}
            self._write(versions.insert(), [row | {"version": self._with_ids(version)}])
            self.show_in_sql(version)
            self.point(name, Pointer(version.number, version.verified_at, undelivered=True))

    def names(self) -> list[str]:
        return list(self._db.execute(sa.select(pointers.c.publication).order_by(pointers.c.publication)).scalars())

    def pinned(self, source: str) -> list[int]:
        """Return the revisions of a source that current versions were built from."""
        current = filter(None, map(self.current, self.names()))
        return sorted({pin.revision for version in current for pin in version.pins if pin.source == source})

    def tagged(self, name: str) -> list[int]:
        return Tags(self._db).pinned(name)

    def get(self, name: str, number: int) -> Version | None:
        query = sa.select(versions.c.version).where(versions.c.publication == name, versions.c.number == number)
        version: Version | None = self._db.execute(query).scalar()
        return version and self._with_names(version)

    def times(self, name: str) -> list[tuple[int, datetime]]:
        """Return when each version was verified, oldest first."""
        query = sa.select(versions.c.number, versions.c.verified_at).where(versions.c.publication == name)
        return [(number, at) for number, at in self._db.execute(query.order_by(versions.c.number))]

    def built_from(self, sources: Collection[str]) -> list[Version]:
        """Return the versions of all publications that were built from these sources, oldest first."""
        ids = set(self._db.execute(sa.select(nodes.c.id).where(nodes.c.name.in_(sources))).scalars())
        every = self._db.execute(sa.select(versions.c.version).order_by(versions.c.number)).scalars().all()
        return [self._with_names(version) for version in every if any(pin.source in ids for pin in version.pins)]

    def _with_ids(self, version: Version) -> Version:
        query = sa.select(nodes.c.name, nodes.c.id).where(nodes.c.name.in_(_nodes_in(version)))
        return _translated(version, dict(self._db.execute(query).all()))

    def _with_names(self, stored: Version) -> Version:
        query = sa.select(nodes.c.id, nodes.c.last_name).where(nodes.c.id.in_(_nodes_in(stored)))
        return _translated(stored, dict(self._db.execute(query).all()))

    def remove(self, name: str, number: int) -> None:
        """Remove a version. If it is tagged, its rows stay in `Results`."""
        with self._db.transaction():
            if number not in self.tagged(name):
                Results(self._db, name).remove(number)
            self._write(versions.delete().filter_by(publication=name, number=number))

    def remove_untagged(self, name: str) -> None:
        """Remove the rows of removed versions that no tag keeps any more."""
        results, listed = Results(self._db, name), {number for number, _ in self.times(name)}
        for number in {span.revision for span in results.spans()} - listed - {*self.tagged(name)}:
            results.remove(number)
