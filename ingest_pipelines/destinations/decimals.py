"""Choosing a type in which no decimal loses a digit."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import pyarrow.compute as pc

from ingest_pipelines.domain.changeset import PRECISION, Field

_USUAL_SCALES = (9, 18)
"""The scales that a decimal column can get. They leave room to spare, because a change of scale rewrites the table."""


@dataclass(frozen=True)
class Digits:
    """The most that any value has before and after the point."""

    whole: int = 0
    fraction: int = 0

    def fit(self, scale: int) -> bool:
        return self.fraction <= scale and self.whole + scale <= PRECISION


def measure(fields: Sequence[Field], batches: Iterable[Any]) -> dict[str, Digits]:
    """Return the digits that each decimal column needs. The batches hold decimals as text."""
    found = {field.name: Digits() for field in fields if field.type == "decimal"}
    for batch in batches if found else ():
        for name, digits in found.items():
            parts = pc.extract_regex(batch[name], r"^-?0*(?P<whole>\d*)\.?(?P<fraction>\d*?)0*$").flatten()
            whole, fraction = (pc.max(pc.binary_length(part)).as_py() or 0 for part in parts)
            found[name] = Digits(max(digits.whole, whole), max(digits.fraction, fraction))
    return found


def bounded(field: Field, digits: Digits, held: Field | None) -> Field:
    """The column that the destination has, if the values fit it. Where 38 digits are too few, it is text."""
    kept = [held.scale] if held and held.scale is not None else []
    scale = next(filter(digits.fit, (*kept, *_USUAL_SCALES, digits.fraction)), None)
    return Field(field.name, "text") if scale is None else replace(field, scale=scale)
