"""JSON Schemas of our YAML files, for editors to complete and check them."""

from typing import Any, Literal

from pydantic import BaseModel

from ingest_pipelines.spec import destination
from ingest_pipelines.spec.model import ModelSettings
from ingest_pipelines.spec.project import ProjectSettings
from ingest_pipelines.spec.publication import PublicationSettings
from ingest_pipelines.spec.source_model import whole_model

Kind = Literal["source", "model", "publication", "destination", "project"]


_VARIABLE = {"type": "string", "pattern": r"\$\{\w+\}"}
_NAMED_SCHEMAS = ("properties", "$defs")
_LEFT_OUT = ("required", "title", "default")
"""Nothing is required, since defaults or variants may supply it. Pydantic's titles and defaults do not suit YAML."""


def models() -> dict[Kind, type[BaseModel]]:
    return {
        "source": whole_model(),
        "model": ModelSettings,
        "publication": PublicationSettings,
        "destination": destination.model_for(dict.fromkeys(destination.KINDS.loadable())),
        "project": ProjectSettings,
    }


def json_schema(kind: Kind) -> dict[str, Any]:
    schema = _as_written(models()[kind].model_json_schema())
    if kind == "source":
        for section in ("variants", "tables"):
            schema["properties"][section] = {"type": "object", "additionalProperties": _or_blank({"$ref": "#"})}
    elif kind == "project":
        source = _as_written(whole_model().model_json_schema())
        schema["$defs"] |= source.pop("$defs")
        schema["properties"]["defaults"] = _or_blank(source)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def _as_written(schema: Any) -> Any:
    """Loosen a schema to what files allow: a variable for any scalar, a number for text, and blank settings."""
    if isinstance(schema, list):
        return [_as_written(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    loosened = {name: _as_written(value) for name, value in schema.items() if name not in (*_LEFT_OUT, *_NAMED_SCHEMAS)}
    if "$defs" in schema:
        loosened["$defs"] = {name: _as_written(part) for name, part in schema["$defs"].items()}
    if "properties" in schema:
        loosened["properties"] = {name: _or_blank(_as_written(part)) for name, part in schema["properties"].items()}
    if "enum" in loosened or loosened.get("type") in ("integer", "number", "boolean"):
        return {"anyOf": [loosened, _VARIABLE]}
    return loosened | {"type": ["string", "number", "boolean"]} if loosened.get("type") == "string" else loosened


def _or_blank(schema: dict[str, Any]) -> dict[str, Any]:
    return {"anyOf": [schema, {"type": "null"}]}
