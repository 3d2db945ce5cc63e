"""Convert losslessly between query results and pandas DataFrames."""

from typing import TYPE_CHECKING

from ingest_pipelines.domain import Table

if TYPE_CHECKING:
    import pandas as pd

_NULLABLE = {int: "Int64", bool: "boolean"}


def as_frame(table: Table) -> "pd.DataFrame":
    """Return a DataFrame in which nullable integers stay integers and decimals stay `Decimal`."""
    import pandas as pd

    series = []
    for at, name in enumerate(table.columns):
        values = [row[at] for row in table.rows]
        kinds = set(map(type, values)) - {type(None)}
        dtype = _NULLABLE.get(kinds.pop()) if len(kinds) == 1 else "object"
        series.append(pd.Series(values, name=name, dtype=dtype))
    return pd.concat(series, axis="columns") if series else pd.DataFrame()


def as_table(frame: "pd.DataFrame") -> Table:
    """Return a DataFrame as a table. A meaningful index, as after `groupby`, becomes columns."""
    index = frame.index
    named = [
        (name or ("index" if index.nlevels == 1 else f"level_{at}"), index.get_level_values(at).tolist())
        for at, name in enumerate(index.names)
        if (name not in list(frame.columns) if name else len(index) and index.get_level_values(at).dtype.kind != "i")
    ]
    named += [(name, series.tolist()) for name, series in frame.items()]
    names = ("_".join(filter(None, map(str, name))) if isinstance(name, tuple) else str(name) for name, _ in named)
    return Table(tuple(names), list(zip(*(values for _, values in named), strict=True)))
