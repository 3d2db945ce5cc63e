"""The settings of a source file, with a field for each connector that it names."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, create_model

from ingest_pipelines.spec.registry import CONNECTORS
from ingest_pipelines.spec.source import Connectors, History, Reconcile, SourceSettings
from ingest_pipelines.spec.values import Names

_SECTIONS: dict[str, type[Connectors]] = {"history": History, "reconcile": Reconcile}
_MODELS: list[type[Connectors]] = [SourceSettings, History, Reconcile]
_OWN_NAMES = {field.alias or name for model in _MODELS for name, field in model.model_fields.items()}


def connectors_in(data: Mapping[str, Any]) -> list[str]:
    """Return the connectors that a mapping names. A setting's name wins over a connector with the same name."""
    return CONNECTORS.among(name for name in data if name not in _OWN_NAMES)


def model_for(data: Mapping[str, Any]) -> type[SourceSettings]:
    parts = [data, *(part for section in _SECTIONS if isinstance(part := data.get(section), dict))]
    return _model(tuple(sorted({name for part in parts for name in connectors_in(part)})))


def whole_model() -> type[SourceSettings]:
    """Return the model with every connector, for editor schemas and the reference manual."""
    return model_for(dict.fromkeys(CONNECTORS.loadable()))


@cache
def _model(connectors: Iterable[str]) -> type[SourceSettings]:
    fields: dict[str, Any] = {name: (_annotation(name) | None, None) for name in connectors}
    history, reconcile = (create_model(base.__name__, __base__=base, **fields) for base in _SECTIONS.values())
    fields |= {"history": (history | None, None), "reconcile": (reconcile, Field(default_factory=reconcile))}
    if any(CONNECTORS.settings_class(name).has_keys for name in connectors):
        fields["key"] = (Names, ())  # this default is not validated, so the key may be left out
    return create_model(SourceSettings.__name__, __base__=SourceSettings, **fields)


def _annotation(name: str) -> Any:
    settings = CONNECTORS.settings_class(name)
    if not (field := settings.shorthand):
        return settings

    def spelled_out(value: Any) -> Any:
        return {field: value} if isinstance(value, str) else value

    return Annotated[settings, BeforeValidator(spelled_out, json_schema_input_type=str | settings)]
