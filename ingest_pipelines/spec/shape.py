"""The settings that shape records before they are stored."""

import re
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from ingest_pipelines.spec.fields import column_name, likeness
from ingest_pipelines.spec.values import FunctionName, Names, Settings, Text


def _choices(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _column(name: str) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,57}", name):
        raise ValueError(f"{name!r} should be lower-case letters, digits and underscores, starting with a letter")
    return name


Scalar = bool | int | float | str
Choices = Annotated[tuple[Scalar, ...], BeforeValidator(_choices, json_schema_input_type=Scalar | list[Scalar])]


class Condition(Settings):
    """A test of one field, which holds if all of its parts do. A null value counts as absent."""

    field: Text
    present: bool | None = None
    equals: Choices | None = None
    not_equals: Choices | None = None
    below: float | None = None
    above: float | None = None

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if (self.present, self.equals, self.not_equals, self.below, self.above).count(None) == 5:
            raise ValueError("needs present, equals, not_equals, below or above")
        return self


Conditions = Annotated[
    tuple[Condition, ...], BeforeValidator(_choices, json_schema_input_type=Condition | list[Condition])
]


def _child_lists(fields: tuple[str, ...]) -> tuple[str, ...]:
    for field in fields:
        if column_name(field.split(".")) == "history":
            raise ValueError(
                f"the list {field} cannot be a child table, because NAME__history is the history of the source's rows. "
                f"Remove {field} from shape.children to keep it as a JSON column, or move it to a field of another "
                "name with shape.python, and list that field"
            )
    return fields


class Shape(Settings):
    """Steps that reshape each record. They are applied in the order in which they are listed here."""

    skip: Conditions = ()
    python: FunctionName | None = None
    select: Names = ()
    drop: Names = ()
    hash: Names = ()
    hash_secret: Text | None = None
    rename: dict[str, Annotated[str, AfterValidator(_column)]] = Field(default_factory=dict)
    children: Annotated[Names, AfterValidator(_child_lists)] = ()

    @model_validator(mode="after")
    def _distinct_names(self) -> Self:
        if len(set(self.rename.values())) < len(self.rename):
            raise ValueError("rename gives two fields the same name")
        return self

    @property
    def withholds(self) -> bool:
        """Return whether some of the upstream's data must not be stored anywhere."""
        return bool(self.select or self.drop or self.hash)

    def never_uses(self, field: str) -> bool:
        """Return whether a top-level field is dropped, and no earlier step can look at it."""
        tested = [part for condition in self.skip for part in (condition.field, condition.field.partition(".")[0])]
        is_read_first = self.python or any(likeness(setting, [field]) for setting in tested)
        return not is_read_first and any(likeness(setting, [field]) for setting in self.drop)

    def check_against(self, key: tuple[str, ...], cursor_field: str | None) -> None:
        for field in (*key, *filter(None, [cursor_field])):
            path = field.split(".")
            withheld = (*self.drop, *self.children, *(self.hash if field == cursor_field else ()))
            if any(likeness(setting, path[:depth]) for setting in withheld for depth in range(1, len(path) + 1)):
                raise ValueError(f"shape would take away {field}, which the key or the cursor needs")
