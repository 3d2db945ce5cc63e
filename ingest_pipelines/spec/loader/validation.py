"""Checking a document against its settings, with errors that give file, line and the nearest valid name."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from ingest_pipelines.errors import DefinitionError, suggest
from ingest_pipelines.spec.destination import KINDS, DeliverySettings
from ingest_pipelines.spec.loader.document import Location
from ingest_pipelines.spec.loader.environment import Filled
from ingest_pipelines.spec.registry import CONNECTORS
from ingest_pipelines.spec.source import Connectors, SourceSettings
from ingest_pipelines.spec.source_model import model_for

Model = TypeVar("Model", bound=BaseModel)


def validate_source(filled: Filled, folder: Path) -> SourceSettings:
    return validate(model_for(filled.document.data), filled, folder)


def validate(model: type[Model], filled: Filled, folder: Path | None = None) -> Model:
    """Validate a document against a settings model. `folder` is the project folder."""
    try:
        return model.model_validate(filled.document.data, context=folder and {"folder": folder})
    except ValidationError as failure:
        errors = failure.errors()
    # A misspelt name also shows as a missing one. Reporting both would hide the cause.
    misspelt = {error["loc"][:-1] for error in errors if error["type"] == "extra_forbidden"}
    messages = [
        filled.unset.get(error["loc"]) or f"{filled.document.place(error['loc'])}: {_explain(model, error)}"
        for error in errors
        if error["type"] != "missing" or error["loc"][:-1] not in misspelt
    ]
    code = "variable" if set(messages) <= set(filled.unset.values()) else None
    raise DefinitionError(filled.secrets.hide("\n".join(dict.fromkeys(messages))), code=code)


def _explain(model: type[BaseModel], error: ErrorDetails) -> str:
    location = error["loc"]
    setting = ".".join(map(str, location))
    match error["type"]:
        case "extra_forbidden":
            known = _names_at(model, location[:-1])
            prefix = setting.removesuffix(str(location[-1]))
            return f"{setting} is not a setting. {suggest(str(location[-1]), known, prefix)}"
        case "missing":
            return f"{setting} is required. Add it{', or set mode: replace if there is none' * (setting == 'key')}."
        case "literal_error":
            choices = re.findall(r"'([^']*)'", error["ctx"]["expected"])
            return f"{setting} cannot be {error['input']!r}. {suggest(str(error['input']), choices)}"
        case "value_error":
            return f"{setting}{': ' if setting else ''}{str(error['ctx']['error']).rstrip('.')}."
        case "model_type" | "dict_type":
            return f"{setting} should be a mapping of `name: value` pairs, indented under it."
        case "tuple_type" | "list_type":
            return f"{setting} should be a list, as in [a, b]."
        case "too_short" | "string_too_short":
            return f"{setting} should not be empty."
    return f"{setting} {error['msg'].removeprefix('Input ')}."


def _names_at(model: type[BaseModel], location: Location) -> list[str]:
    for step in location:
        if (field := model.model_fields.get(str(step))) is not None:
            model = next(_models_in(field.annotation), model)
    names = {field.alias or name for name, field in model.model_fields.items()}
    names |= {*CONNECTORS.names()} if issubclass(model, Connectors) else set()
    names |= {*KINDS.names()} if issubclass(model, DeliverySettings) else set()
    # the catalog removes these two sections before validation
    return [*names, *["variants", "tables"] * issubclass(model, SourceSettings)]


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
