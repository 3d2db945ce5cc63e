"""The setting `verify.drift`."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, WithJsonSchema

from ingest_pipelines.spec.values import Names, Settings

_MEASURE = re.compile(r"(rows)|(sum|avg|count)\(\s*(\S(?:.*\S)?)\s*\)")
_PERCENTAGE = re.compile(r"(\d+(?:\.\d+)?)\s*%|0")


@dataclass(frozen=True)
class Measure:
    """A number that describes a whole table, such as `rows` or `sum(amount)`."""

    function: str
    column: str = ""

    @classmethod
    def parse(cls, text: str) -> "Measure":
        if not (found := _MEASURE.fullmatch(text)):
            raise ValueError(f"{text!r} should be rows, sum(COLUMN), avg(COLUMN), count(COLUMN) or ignore")
        return cls(found[1] or found[2], found[3] or "")


class DriftSettings(Settings):
    is_on: bool = True
    limits: dict[str, float] = Field(default_factory=dict)
    """The share by which each measure may change from one verified revision to the next."""
    ignore: Names = ()
    """The columns that the default rules leave alone."""


def _checked(given: Any) -> Any:
    drift_settings(given)
    return given


def drift_settings(given: Any) -> DriftSettings:
    if isinstance(given, bool):
        return DriftSettings(is_on=given)
    if not isinstance(given, dict):
        raise ValueError("should be true, false, or limits such as {rows: 50%, sum(amount): 30%}")
    limits, ignore = {}, given.get("ignore", [])
    if not isinstance(ignore, str | list) or not all(isinstance(name, str) and name for name in ignore):
        raise ValueError("ignore should be a column's name, or a list of them")
    for measure in (str(name) for name in given if name != "ignore"):
        Measure.parse(measure)
        if not (found := _PERCENTAGE.fullmatch(str(given[measure]).strip())):
            raise ValueError(f"the limit of {measure} should be a percentage, as in 30%")
        limits[measure] = float(found[1] or 0) / 100
    return DriftSettings(limits=limits, ignore=ignore or ())


_LIMITS_SCHEMA = {
    "type": "object",
    "properties": {"ignore": {"type": ["string", "array"], "items": {"type": "string"}}},
    "patternProperties": {f"^(?:{_MEASURE.pattern})$": {"type": "string"}},
    "additionalProperties": False,
}
DriftSetting = Annotated[
    bool | dict[str, Any], BeforeValidator(_checked), WithJsonSchema({"anyOf": [{"type": "boolean"}, _LIMITS_SCHEMA]})
]
"""The setting as it is written, which is how a `change` finding quotes it. `drift_settings` reads it."""
