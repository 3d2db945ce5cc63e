"""Confirming a document's endpoints by requests, each after the endpoint that lists its parents."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from ingest_pipelines.discovery.api import ApiSampler
from ingest_pipelines.discovery.fields import fields_of, times_in
from ingest_pipelines.discovery.openapi.endpoints import Endpoint, LeftOutError, outline, singular, words_of
from ingest_pipelines.discovery.openapi.filters import required_params, widest_params
from ingest_pipelines.discovery.openapi.identity import fields_in_path, own_key, proposed_fields
from ingest_pipelines.discovery.openapi.lists import REFUSALS, Lists
from ingest_pipelines.discovery.openapi.paging import confirm_paging
from ingest_pipelines.discovery.openapi.probe import MOST_MINUTES, MOST_REQUESTS, LimitReachedError, Probe
from ingest_pipelines.discovery.openapi.table import Link, Table, path_for
from ingest_pipelines.errors import DeadlineError, RateLimitedError, UpstreamError
from ingest_pipelines.transport import StatusError

_MOST_PARENT_LISTS = 4
_SINCE = re.compile(r".*(since|after|gte?\]?|from)|min.*", re.I)
_ADVICE = "Add it on its own with --include."


class Survey:
    """`endpoints` are all that may be requested, including those that return a single record."""

    def __init__(self, probe: Probe, endpoints: Sequence[Endpoint]) -> None:
        self._probe = probe
        self.tables: dict[str, list[Table]] = {}
        """The tables of each endpoint that was tried, by its path."""
        self.left_out: dict[str, str] = {}
        self._stopped: str | None = None
        self._in_path: dict[tuple[Table, str], Sequence[str] | None] = {}
        self._items = {outline(item.path): item for item in endpoints if outline(item.path).endswith("/{}")}
        self._lists: dict[str, list[Endpoint]] = defaultdict(list)
        for endpoint in endpoints:
            if not endpoint.problem:
                self._lists[endpoint.noun].append(endpoint)

    def item_of(self, endpoint: Endpoint) -> Endpoint | None:
        """Return the endpoint of a single record below a list, which marks the list as its records' home."""
        return self._items.get(f"{endpoint.collection}/{{}}") or self._items.get(f"{endpoint.collection}/{{}}/{{}}")

    def _item_beside(self, endpoint: Endpoint) -> Endpoint | None:
        """Return an endpoint of a single record that is not below its list, as /git/commits/{sha} is for /commits."""
        above = endpoint.collection.rpartition("/")[0]
        pattern = re.compile(rf"{re.escape(above)}/[^{{]*{re.escape(endpoint.noun)}[^/]*/([^/{{]+/)?\{{\}}")
        return next((item for path, item in self._items.items() if pattern.fullmatch(path)), None)

    def confirm(self, endpoint: Endpoint) -> list[Table]:
        """Return the endpoint's tables. If it has none, `left_out` has the reason."""
        if endpoint.path not in self.tables:
            self.tables[endpoint.path] = []  # this also ends a search for parents that comes back here
            try:
                self.tables[endpoint.path] = list(self._tables(endpoint))
            except (LimitReachedError, DeadlineError, UpstreamError, LeftOutError) as error:
                self.left_out[endpoint.path] = self._reason(error)
            self._probe.forget()
        return self.tables[endpoint.path]

    def _reason(self, error: Exception) -> str:
        if isinstance(error, LimitReachedError):
            self._stopped = f"The limit of {MOST_REQUESTS:,} requests was reached first. {_ADVICE}"
        elif isinstance(error, DeadlineError):
            self._stopped = f"The limit of {MOST_MINUTES} minutes was reached first. {_ADVICE}"
        elif isinstance(error, RateLimitedError):
            self._stopped = f"The API's rate limit was reached first. {_ADVICE}"
        elif isinstance(error, StatusError):
            return f"It answered HTTP {error.status}."
        elif isinstance(error, UpstreamError) and not self._probe.has_answered:
            raise error  # the server cannot be reached, so the other endpoints would fail in the same way
        return self._stopped or str(error)

    def _tables(self, endpoint: Endpoint) -> Iterator[Table]:
        if endpoint.problem or self._stopped:
            raise LeftOutError(endpoint.problem)
        links: Sequence[Link | None] = self._links(endpoint) if endpoint.slots else [None]
        for link in links:
            lists = Lists(self._probe, endpoint, list(link.rows) if link else [endpoint.path])
            for state, params in widest_params(lists).items():
                label = "_".join(filter(None, (link.table.state if link else "", state)))
                table = Table(lists, label, params, confirm_paging(lists, params), link)
                table.key = own_key(
                    table, self._fields_of_item(table, self.item_of(endpoint) or self._item_beside(endpoint)) or ()
                )
                self._follow_changes(table)
                yield table

    def _fields_of_item(self, table: Table, item: Endpoint | None) -> Sequence[str] | None:
        if item and (table, item.path) not in self._in_path:
            self._in_path[table, item.path] = fields_in_path(table, item)
        return self._in_path[table, item.path] if item else None

    def _links(self, endpoint: Endpoint) -> list[Link]:
        """Find the tables whose rows fill the endpoint's path, and the fields that do."""
        owner = outline(endpoint.path).rpartition("{}")[0] + "{}"
        parents = self._parents(endpoint, owner)
        inherited = len(parents[0].slot_columns) if _is_home(parents[0].endpoint, owner) else 0

        def link(parent: Table, own_fields: Sequence[str]) -> Link:
            fields = [*parent.slot_columns[:inherited], *own_fields]
            paths = ((path_for(endpoint.path, row, fields), row) for row in parent.varied_rows)
            return Link(parent, fields, {path: row for path, row in paths if path})

        if confirmed := self._fields_of_item(parents[0], self._items.get(owner)):
            chosen = confirmed[inherited:]
        else:
            trials = {own: link(parents[0], own) for own in proposed_fields(parents[0], endpoint.slots[inherited:])}
            chosen = self._first_that_works(endpoint, trials)
        return [found for parent in parents if (found := link(parent, chosen)).rows]

    def _first_that_works(self, endpoint: Endpoint, trials: Mapping[tuple[str, ...], Link]) -> Sequence[str]:
        """Return the fields that give records, or else a list. Some APIs have an empty list for any value at all."""
        answered, failures = [], []
        for fields, link in trials.items():
            try:
                if link.rows:
                    pages = Lists(self._probe, endpoint, list(link.rows)).first_pages(required_params(endpoint))
                    if any(page.records for page in pages):
                        return fields
                    answered.append(fields)
            except StatusError as error:
                if error.status not in (404, *REFUSALS) and not answered:
                    raise
                failures.append(error)
        if not answered:
            raise next(iter(failures), LeftOutError("No field of its parent fills its path."))
        return answered[0]

    def _parents(self, endpoint: Endpoint, owner: str) -> list[Table]:
        """Return the tables of the endpoint that lists the records whose own paths have the outline `owner`."""
        above = re.sub(r"(/\{\})+$", "", owner)
        named = [other for other in self._lists[singular(words_of(above)[-1])] if other is not endpoint]
        homes = [other for other in named if _is_home(other, owner)]
        others = [
            other
            for other in named
            if "{}" not in above and other not in homes and not other.collection.startswith(f"{above}/")
        ]
        others = [other for other in others if not (homes and other.slots)]
        others.sort(key=lambda other: (other.is_personal, len(other.slots)))
        candidates = [*sorted(homes, key=lambda other: other.is_deprecated), *others][:_MOST_PARENT_LISTS]
        if not candidates:
            raise LeftOutError("No endpoint lists the values that its path needs.")
        best: list[Table] = []
        for candidate in candidates:
            tables = [table for table in self.confirm(candidate) if table.records]
            if not best or (all(table.is_whole for table in best) and _count(tables) > _count(best)):
                best = tables
        if not best:
            fate = "has no records yet" if self.tables[candidates[0].path] else "is left out"
            raise LeftOutError(f"Its parent {candidates[0].path} {fate}.")
        return best

    def _follow_changes(self, table: Table) -> None:
        """Adopt a filter for changed records. A child gets none, as it would miss a new parent's older records."""
        times = times_in(fields_of(table.records))
        if table.parent or not (table.key and times and times[0].follows_edits):
            return
        probe, path = self._probe, table.endpoint.path
        sampler = ApiSampler(probe.draft, probe.base_url + path, {}, probe.deadline, probe.connect)
        sampler.rest |= table.lists.settings(table.params, table.paged.pages)
        names = [name for name in table.endpoint.query if _SINCE.fullmatch(name) and "creat" not in name.lower()]
        table.cursor = sampler.follow(times[0], table.paged.samples[path], table.key, names)
        table.params = sampler.rest.get("params", {})


def _is_home(endpoint: Endpoint, owner: str) -> bool:
    return bool(re.fullmatch(rf"{re.escape(endpoint.collection)}(/\{{\}})+", owner))


def _count(tables: Sequence[Table]) -> int:
    return len({(row.get("id") and str(row["id"])) or str(row) for table in tables for row in table.rows})
