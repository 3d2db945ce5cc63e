"""Pure rules: what a page does to its slice, and whether it keeps the declared order."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from ingest_pipelines.domain import Page
from ingest_pipelines.domain.columnar import highest, is_sorted, without_nulls
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store.state.sources import Slice, Sweep
from ingest_pipelines.sync.state.watermark import greatest, least


class OrderError(UpstreamError):
    """Records arrived out of their declared order, so the prefix that was taken as complete may not be."""

    code = "out_of_order"


def check_order(part: Slice, cursor_values: Sequence[Any], is_repeat: Callable[[int], bool], source: Source) -> None:
    """`cursor_values` are one page's, by position. A page may begin with repeats: rows shift under some APIs' links."""
    if part.order == "unordered":
        return
    known = without_nulls(cursor_values)
    descending = part.order == "descending"

    def is_late(value: Any) -> bool:
        return None not in (value, part.last) and bool(value > part.last if descending else value < part.last)

    in_order = is_sorted(known, descending=descending)
    if in_order and known and is_late(known[0]):
        in_order = all(is_repeat(at) for at, cursor_value in enumerate(cursor_values) if is_late(cursor_value))
    if not in_order:
        setting = "history.order" if part.endpoint == "history" else "cursor.order"
        raise OrderError(
            f"The records do not arrive in {part.order} order. Ask the upstream to sort them, "
            f"or set {setting} to unordered in {source.file}."
        )


def after_page(part: Slice, page: Page, cursor_values: Sequence[Any], sweep: Sweep, source: Source) -> Slice:
    known = without_nulls(cursor_values)
    newest = greatest(part.newest, highest(known))
    done = page.done or _has_passed_its_end(part, page, newest, sweep)
    return replace(
        part,
        resume=None if done or page.resume is None else source.secrets.seal(page.resume),
        done=done,
        newest=newest,
        last=known[-1] if known else part.last,
        token=part.token if page.token is None else source.secrets.seal(page.token),
        as_of=least(part.as_of, page.as_of),
        failures=0,
    )


def _has_passed_its_end(part: Slice, page: Page, newest: Any, sweep: Sweep) -> bool:
    """This is what lets a busy source seal. A listing has to be whole, and a tap has to exit cleanly."""
    if part.order != "ascending" or sweep.kind == "reconcile" or page.resume is None:
        return False
    return isinstance(newest, datetime) and newest > least(part.until, sweep.started_at)


def position(sweep: Sweep) -> object:
    """Differs between two states of a sweep if the second has less left to read."""
    under_way = [(p.number, p.done, p.resume, p.token) for p in sweep.slices if p.done or p.resume or p.token]
    return under_way, sweep.newest, sweep.begun - len(sweep.slices), sweep.confirming
