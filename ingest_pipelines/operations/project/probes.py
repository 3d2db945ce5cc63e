"""Test a source's settings against a sample of its upstream, without storing anything."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from itertools import pairwise
from typing import Any, Literal, Self

from ingest_pipelines import connectors
from ingest_pipelines.connectors.programs.sharing import together
from ingest_pipelines.discovery.sample import Sample, take
from ingest_pipelines.domain import CursorValue, Window, exact_json
from ingest_pipelines.domain.wording import counted, plural
from ingest_pipelines.errors import DefinitionError, IngestError, UpstreamError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.connector import Connect
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.upstream_keys import keyed
from ingest_pipelines.sync.normalize.normalizer import Normalized
from ingest_pipelines.sync.normalize.rows import no_key_reason
from ingest_pipelines.sync.parent_rows import SampledParents
from ingest_pipelines.sync.transform.shape import Shaper

Level = Literal["ok", "note", "warning", "failed", "invalid"]
"""`invalid` is a fault in a definition or a variable."""

_READ_TIMEOUT = 15.0
_SETUP_TIMEOUT = 600.0
"""The seconds in which another project's connector has to be installed, tested and asked for its catalog."""
_QUOTED_INPUT = re.compile(r"(?<=HTTP \d{3}).*|(?<!\w)['\"].*['\"]", re.S)


@dataclass(frozen=True)
class Result:
    subject: str
    check: str
    level: Level
    message: str
    code: str | None = None
    """The code of the error that it reports, if it reports one."""

    @classmethod
    def of_invalid(cls, subject: str, check: str, error: IngestError) -> Self:
        return cls(subject, check, "invalid", str(error), error.code)


@dataclass(frozen=True)
class _TypedSample:
    sample: Sample
    typed: Normalized

    @property
    def versions(self) -> dict[str, set[tuple[Any, str]]]:
        """Return the cursor values and contents that came with each key."""
        by_key = defaultdict(set)
        for key, cursor_value, record in zip(
            self.typed.keys, self.typed.cursor_values, self.sample.records, strict=True
        ):
            if key is not None:
                by_key[key].add((cursor_value, exact_json.canonical(record)))
        return dict(by_key)

    @property
    def cursor_values(self) -> list[Any]:
        return [cursor_value for cursor_value in self.typed.cursor_values if cursor_value is not None]


_Finding = tuple[str, Level, str]


def probe(source: Source, connect: Connect) -> Iterator[Result]:
    try:
        connect = _with_sampled_parents(source, connect)
        with together(source):
            source = keyed(source, connect, Deadline(_SETUP_TIMEOUT), check=True)
            for check, level, message in _findings(source, partial(_read, source, connect)):
                yield Result(source.name, check, level, source.secrets.hide(message))
    except IngestError as error:
        level = "invalid" if isinstance(error, DefinitionError) else "failed"
        yield Result(source.name, "read", level, _without_masked(source, source.secrets.hide(str(error))))


def _with_sampled_parents(source: Source, connect: Connect) -> Connect:
    """Give a source with a parent table a sample of that table's upstream, since nothing may be stored yet."""
    if (link := source.parent_table) is None:
        return connect
    try:
        parent = keyed(link.source, connect, Deadline(_SETUP_TIMEOUT))
        sample = _read(parent, _with_sampled_parents(parent, connect), None)
    except IngestError as error:
        raise UpstreamError(
            f"Its parent {link.name} could not be read. See: ingest check --live {link.name}"
        ) from error
    return partial(connectors.connect, parents=SampledParents(source, link, sample.typed.batch))


def _without_masked(source: Source, message: str) -> str:
    """Withhold the input that a connector's error quotes, because it has not been masked."""
    return _QUOTED_INPUT.sub(" (withheld)", message) if source.settings.shape.withholds else message


def _read(source: Source, connect: Connect, since: CursorValue | None) -> _TypedSample:
    most = _READ_TIMEOUT * (4 if source.upstream.has_keys else 1)  # another project's connector starts slowly
    seconds = min(most, source.deadline.total_seconds()) if source.deadline else most
    raw = take(source, Deadline(seconds), Window(since=since), connect)
    with Shaper(source, Deadline.after(source.deadline)) as shape:
        sample = Sample(list(map(shape, raw.pages)))
    return _TypedSample(sample, sample.typed(source))


def _findings(source: Source, read: Callable[[CursorValue | None], _TypedSample]) -> Iterator[_Finding]:
    cursor = source.settings.cursor
    start = cursor.start_value() if cursor else None
    first = read(start)
    size = len(first.sample.records)
    yield "read", "ok", f"Read {'all' if first.sample.is_whole else 'the first'} {counted(size, 'record')}."
    yield from (("assumption", "note", f"Assumed: {text}") for text in first.sample.assumptions)
    yield from (("gap", "warning", text) for page in first.sample.pages for text in page.gaps)
    if not (size or first.sample.coercion_errors(first.typed)):
        yield "key", "warning", "With no records, the key, the columns, the order and the filter were not tried."
        return
    if source.settings.key:
        yield _key(source, first)
    yield _fit(source, first)
    if cursor and not cursor.token:
        if cursor.order != "unordered" and not any(page.order for page in first.sample.pages):
            yield _order(cursor.order, cursor.field, first.cursor_values)
        if source.upstream.capabilities().takes_since:
            yield _filter(source, first, read)
    yield _repeat(first, read(start))


def _share_level(source: Source, count: int, total: int) -> Level:
    return "failed" if count > source.settings.verify.dead_letter_tolerance * total else "warning"


def _key(source: Source, read: _TypedSample) -> _Finding:
    key, size = ", ".join(source.settings.key), len(read.sample.records)
    if absent := sum(reason == no_key_reason(source) for reason in read.typed.problems.values()):
        return (
            "key",
            _share_level(source, absent, size),
            f"{absent:,} of {counted(size, 'record')} {plural(absent, 'has', 'have')} no {key}. Check key.",
        )
    repeated = [versions for versions in read.versions.values() if len(versions) > 1]
    if clashes := sum(len({cursor_value for cursor_value, _ in versions}) < len(versions) for versions in repeated):
        return (
            "key",
            "failed",
            f"Different records share {counted(clashes, 'value')} of {key}, and would replace each other.",
        )
    if repeated:
        return (
            "key",
            "warning",
            f"The sample repeats {counted(len(repeated), 'value')} of {key}. Repeats count as versions of one record.",
        )
    if not read.versions:
        return "key", "warning", "No record could be stored, so the key was not tried."
    return "key", "ok", f"The key {key} is present and unique."


def _fit(source: Source, read: _TypedSample) -> _Finding:
    if not (coercion_errors := read.sample.coercion_errors(read.typed)):
        return "columns", "ok", "Every record fits its columns."
    total = len(read.sample.records) + len(coercion_errors) - len(read.typed.problems)
    reasons = "; ".join(_without_masked(source, reason) for reason, _ in Counter(coercion_errors).most_common(3))
    level = _share_level(source, len(coercion_errors), total)
    return "columns", level, f"{len(coercion_errors):,} of {counted(total, 'record')} would be dead letters: {reasons}"


def _order(order: str, field: str, cursor_values: list[Any]) -> _Finding:
    if len(set(cursor_values)) < 2:
        return "order", "note", f"The order was not tried: that takes two values of {field}."
    if any(a > b if order == "ascending" else a < b for a, b in pairwise(cursor_values)):
        return "order", "failed", f"The records are not {order} by {field}. Ask for that order, or remove cursor.order."
    return "order", "ok", f"The records are {order} by {field}."


def _filter(source: Source, first: _TypedSample, read: Callable[[CursorValue | None], _TypedSample]) -> _Finding:
    distinct = sorted(set(first.cursor_values))
    floor = pivot = distinct[len(distinct) // 2] if distinct else None
    if isinstance(pivot, datetime):
        floor = source.times.read(source.times.write(pivot))
    if floor is None or distinct[0] >= floor:
        return "filter", "note", "The filter was not tried: no record in the sample is older than the others."
    later = read(pivot)
    if older := sum(cursor_value < floor for cursor_value in later.cursor_values):
        return (
            "filter",
            "failed",
            f"The filter let {counted(older, 'older record')} through. Check its name and cursor.format.",
        )
    due = {key for key, versions in first.versions.items() if any(at is not None and at > pivot for at, _ in versions)}
    if later.sample.is_whole and (lost := due - later.versions.keys()):
        return (
            "filter",
            "failed",
            f"The filter left out {counted(len(lost), 'newer record')}. Check cursor.format and timezone.",
        )
    if not later.cursor_values:
        return "filter", "warning", "The filter left out the records at its very bound, and gave no others."
    return "filter", "ok", "The filter leaves out older records, and keeps newer ones."


def _repeat(first: _TypedSample, second: _TypedSample) -> _Finding:
    before, after = first.versions, second.versions
    changed = sum(before[key] != after[key] for key in before.keys() & after.keys())
    comparable = len(first.sample.pages) == len(second.sample.pages) or first.sample.is_whole & second.sample.is_whole
    moved = len(before.keys() ^ after.keys()) if comparable else 0
    if not (changed or moved):
        return "repeat", "ok", "A second read gave the same records."
    advice = "Unless the upstream is that busy, check the key and the paging, and drop fields that always change."
    return (
        "repeat",
        "warning",
        f"In a second read, {counted(changed, 'record')} differed and {moved:,} came or went. {advice}",
    )
