"""A version as one HTML page, with no outside assets."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from functools import cache
from typing import TYPE_CHECKING, Any

from ingest_pipelines.builder.values import cell_text, columns_of
from ingest_pipelines.domain import State, reasons
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.gates.drift.columns import is_identifier
from ingest_pipelines.publish import content
from ingest_pipelines.publish.formats import chart
from ingest_pipelines.spec.publication import Publication
from ingest_pipelines.spec.times import spell_time
from ingest_pipelines.store.data.streams import Stream
from ingest_pipelines.store.state.publications import Version

if TYPE_CHECKING:
    import jinja2

MOST_ROWS = 500
_LONGEST_CELL = 300
"""The length above which a cell's text is folded."""
_YEARS = range(1900, 2100)
_CALENDAR = re.compile(r"(^|_)(year|yr)$|^(yyyy)?mm(dd)?$")


@dataclass(frozen=True)
class Setting:
    """Where a page is shown."""

    files: Sequence[str]
    state: State | None = None
    """The state when the page is written. A version's own page is never rewritten, so it has none."""
    root: str | None = None
    """The relative path from a static page to the folder with `state.js`, or None if the page is served."""
    files_in: str = ""
    reason: str | None = None
    """The public phrase that says why it is retained."""


def render(publication: Publication, version: Version, result: Stream, setting: Setting) -> bytes:
    settings = publication.presentation(version.packed_presentation)
    summary, table = content.summary(version), result.table(MOST_ROWS)
    units = {name.lower(): unit for name, unit in settings.units.items()}
    columns = dict(zip(map(str.lower, table.columns), columns_of(table), strict=True))
    page = _template().render(
        title=settings.title or publication.name,
        description=settings.description,
        version=version,
        units=units,
        formats={name: _format_of(name, values, units) for name, values in columns.items()},
        headline={
            name: _cell(value) if _are_labels(name.lower(), [value], units) else _figure(value)
            for name, value in summary.items()
        },
        warnings=[reasons.phrase(*warning) for warning in reasons.warnings_in(version.verdicts)],
        long=_LONGEST_CELL,
        setting=setting,
        summary=summary,
        chart=settings.chart and chart.lay_out(settings.chart, result),
        table=table,
        numeric=[kind in ("integer", "float", "decimal") for kind in result.types],
    )
    return page.encode()


def download_name(version: Version, file: str) -> str:
    return f"{version.publication}-v{version.number}.{file.rpartition('.')[2]}"


@cache
def _template() -> "jinja2.Template":
    import jinja2

    loader = jinja2.PackageLoader("ingest_pipelines.publish")
    pages = jinja2.Environment(
        loader=loader, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    pages.filters |= {"cell": _cell, "exact": cell_text, "figure": _figure, "time": spell_time, "counted": counted}
    pages.globals["download_name"] = download_name
    return pages.get_template("publication.html")


def _cell(value: Any) -> str:
    text = cell_text(value)
    if isinstance(value, datetime):
        text = text.replace("T", " ").replace("+00:00", " UTC")
    return text


def _figure(value: Any) -> str:
    """Format a value for a headline or a chart. Floats are rounded, and digits are grouped."""
    if isinstance(value, float):
        value = Decimal(f"{value:.2f}".removesuffix(".00") if abs(value) >= 1 else f"{value:.3g}")
    return "\N{EN DASH}" if value is None else _grouped(value)


def _grouped(value: Any) -> str:
    """Group a number's digits, and keep all of them."""
    if type(value) is float:
        return f"{value:,}"
    return f"{Decimal(value):,f}" if type(value) in (int, Decimal) else _cell(value)


def _format_of(name: str, values: Sequence[Any], units: Collection[str]) -> Callable[[Any], str]:
    """Return the format of a column's cells. A column with a unit looks like the headline figures."""
    return _figure if name in units else _cell if _are_labels(name, values, units) else _grouped


def _are_labels(name: str, values: Sequence[Any], units: Collection[str]) -> bool:
    """Return whether a column's numbers are ids or years, whose digits are not grouped. No number with a unit is."""
    numbers = [value for value in values if value is not None]
    are_years = all(type(value) is int and value in _YEARS for value in numbers)
    return name not in units and bool(numbers) and (are_years or is_identifier(name) or bool(_CALENDAR.search(name)))
