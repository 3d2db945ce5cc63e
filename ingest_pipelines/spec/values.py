"""The base class of all settings, and their value types, such as durations and sizes."""

import re
from collections.abc import Mapping
from datetime import timedelta
from typing import Annotated, Any, get_args
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema, model_validator

_SECONDS = {"w": 604800, "d": 86400, "h": 3600, "m": 60, "s": 1, "ms": 0.001}
_BYTES = {"b": 1, "kb": 2**10, "mb": 2**20, "gb": 2**30}
_QUANTITY = r"(\d+(?:\.\d+)?)\s*([a-z]+)\s*"
_LONGEST = timedelta(days=36500)


class Settings(BaseModel):
    """An immutable group of settings in which an unknown name is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _blank_is_unset(cls, given: Any) -> Any:
        """Treat a blank setting as left out, unless null is a valid value for it."""
        if not isinstance(given, dict) or None not in given.values():
            return given
        fields = {field.alias or name: field for name, field in cls.model_fields.items()}
        strict = {name for name, field in fields.items() if type(None) not in get_args(field.annotation)}
        return {name: value for name, value in given.items() if value is not None or name not in strict}


def _amount(text: Any, units: Mapping[str, float], example: str) -> float:
    spelled = str(text).strip().lower()
    parts = re.findall(_QUANTITY, spelled)
    if not re.fullmatch(f"(?:{_QUANTITY})+", spelled) or any(unit not in units for _, unit in parts):
        raise ValueError(f"{text!r} needs a number and a unit ({', '.join(units)}), as in {example}")
    return sum(float(number) * units[unit] for number, unit in parts)


def parse_duration(text: Any) -> timedelta:
    if isinstance(text, timedelta):
        return text
    seconds = 0 if str(text) == "0" else _amount(text, _SECONDS, "90s or 36h")
    if seconds > _LONGEST.total_seconds():
        raise ValueError(f"{text!r} is more than a hundred years")
    return timedelta(seconds=seconds)


def spell_duration(span: timedelta) -> str:
    """Format a duration for people, such as `51 h`."""
    seconds = span.total_seconds()
    for unit, size, least in (("d", 86400, 3), ("h", 3600, 2), ("min", 60, 2)):
        if seconds >= size * least:
            return f"{seconds // size:.0f} {unit}"
    return f"{seconds:.0f} s" if seconds >= 10 else f"{round(seconds, 2):g} s"


def _size(text: Any) -> int:
    return text if type(text) is int else int(_amount(text, _BYTES, "64MB"))


def _share(text: Any) -> float:
    found = re.fullmatch(r"(\d+(?:\.\d+)?)\s*%|0", str(text).strip())
    if not found or float(found[1] or 0) > 100:
        raise ValueError(f"{text!r} should be a percentage up to 100%, as in 10%")
    return float(found[1] or 0) / 100


def _zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ValueError(f"{name!r} is not a time zone; use a name such as UTC or America/New_York") from None
    return name


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str | int) else value


_TEXT_OR_NUMBER = WithJsonSchema({"type": ["string", "integer"]})
Duration = Annotated[timedelta, BeforeValidator(parse_duration), _TEXT_OR_NUMBER]
Size = Annotated[int, Field(gt=0), BeforeValidator(_size), _TEXT_OR_NUMBER]
Share = Annotated[float, BeforeValidator(_share), _TEXT_OR_NUMBER]
Zone = Annotated[str, AfterValidator(_zone)]
Text = Annotated[str, Field(min_length=1)]
LISTED = BeforeValidator(_listed, json_schema_input_type=str | list[str])
"""Accepts a single value in place of a list."""
Names = Annotated[tuple[Text, ...], LISTED]
"""One name or a list of names."""


def _function_name(name: str) -> str:
    module, _, function = name.partition(":")
    if module.endswith(".py") or not all(part.isidentifier() for part in (*module.split("."), function)):
        raise ValueError(f"{name!r} should be module:function, as in reports:revenue for revenue() in reports.py")
    return name


FunctionName = Annotated[str, AfterValidator(_function_name)]
