"""Results as pandas DataFrames, with no value changed on the way."""

from typing import TYPE_CHECKING

from ingest_pipelines.model import Table

if TYPE_CHECKING:
    import pandas as pd

_NULLABLE = {int: "Int64", bool: "boolean"}


def as_frame(table: Table) -> "pd.DataFrame":
    """Integers stay integers beside nulls, where pandas would make floats of them. Decimals stay `Decimal`."""
    import pandas as pd

    series = []
    for at, name in enumerate(table.columns):
        values = [row[at] for row in table.rows]
        kinds = set(map(type, values)) - {type(None)}
        dtype = _NULLABLE.get(kinds.pop()) if len(kinds) == 1 else "object"
        series.append(pd.Series(values, name=name, dtype=dtype))
    return pd.concat(series, axis="columns") if series else pd.DataFrame()
