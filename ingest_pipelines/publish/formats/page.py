"""A version as one HTML page, with no outside assets."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from functools import cache
from typing import TYPE_CHECKING, Any

from ingest_pipelines.builder.values import cell_text
from ingest_pipelines.domain import State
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
_YEAR = re.compile(r"(19|20)\d\d")


@dataclass(frozen=True)
class Setting:
    """Where a page is shown."""

    files: Sequence[str]
    state: State | None = None
    """The state when the page is written. A version's own page is never rewritten, so it has none."""
    root: str | None = None
    """The relative path from a static page to the folder with `state.js`, or None if the page is served."""
    files_in: str = ""


def render(publication: Publication, version: Version, result: Stream, setting: Setting) -> bytes:
    settings = publication.presentation(version.packed_presentation)
    page = _template().render(
        title=settings.title or publication.name,
        description=settings.description,
        version=version,
        units=settings.units,
        long=_LONGEST_CELL,
        setting=setting,
        summary=content.summary(version),
        chart=settings.chart and chart.lay_out(settings.chart, result),
        table=result.table(MOST_ROWS),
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
    pages.filters |= {"cell": _cell, "exact": cell_text, "figure": _figure, "time": spell_time}
    pages.globals["download_name"] = download_name
    return pages.get_template("publication.html")


def _cell(value: Any) -> str:
    text = cell_text(value)
    if isinstance(value, datetime):
        text = text.replace("T", " ").replace("+00:00", " UTC")
    return text


def _figure(value: Any) -> str:
    """Format a value for a headline or a chart. Floats are rounded, and digits are grouped unless it may be a year."""
    if isinstance(value, float):
        value = Decimal(f"{value:.2f}".removesuffix(".00") if abs(value) >= 1 else f"{value:.3g}")
    if isinstance(value, int | Decimal) and not isinstance(value, bool) and not _YEAR.fullmatch(str(value)):
        return f"{Decimal(value):,f}"
    return "\N{EN DASH}" if value is None else _cell(value)
