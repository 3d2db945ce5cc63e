"""The settings of an enrichment: a table derived from a source's rows."""

import re
from datetime import timedelta
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from ingest_pipelines.domain import ColumnType
from ingest_pipelines.spec.connector import Capabilities, ConnectorSettings
from ingest_pipelines.spec.policies import Retry
from ingest_pipelines.spec.schedule import When
from ingest_pipelines.spec.values import Duration, FunctionName, Names, Settings, Text

FIELD = re.compile(r"(?<!\$)\{([\w.:@#]+)\}")
"""Matches a placeholder for a field of the row, such as `{address}`."""
KINDS = ("lookup", "python", "entities", "embedding")


def _fixed_host(url: str) -> str:
    found = re.match(r"https?://[^/?#]+|\$\{\w+\}[^/?#]*", url)
    if not found or FIELD.search(found[0]):
        raise ValueError("should be a whole address, with placeholders only in its path or query")
    return url


def _pattern(text: str) -> str:
    try:
        re.compile(text)
    except re.error as error:
        raise ValueError(f"is not a regular expression: {error}") from None
    return text


class Lookup(Settings):
    url: Annotated[str, AfterValidator(_fixed_host)]
    params: dict[Text, str] = Field(default_factory=dict)
    headers: dict[Text, Text] = Field(default_factory=dict)
    result: Text | None = None
    """The path of the result in the response. A null or an empty list along the path means no match."""
    match: dict[Text, Text] = Field(default_factory=dict)
    """Maps paths in the result to the values that they must have for the result to belong to this row."""
    take: dict[Text, Text] = Field(default_factory=dict)
    """Maps columns to paths in the result. If it is left out, the whole result is stored."""
    no_match_status: tuple[int, ...] = ()
    concurrency: int = Field(4, ge=1, le=64)
    cache: Duration = timedelta(days=30)

    @property
    def placeholders(self) -> tuple[str, ...]:
        texts = (self.url, *self.params.values(), *self.match.values())
        return tuple(dict.fromkeys(name for text in texts for name in FIELD.findall(text)))


class Entities(Settings):
    patterns: dict[Text, Annotated[Text, AfterValidator(_pattern)]] = Field(default_factory=dict)
    """A regular expression for each type of entity. Its first group, if it has one, is the entity's name."""
    dictionary: dict[Text, dict[Text, Names]] = Field(default_factory=dict)
    """The canonical names of each type of entity, with their alternative spellings."""
    model: Text | None = None
    relation: Text = "mentions"

    @model_validator(mode="after")
    def _finds_something(self) -> Self:
        if not (self.patterns or self.dictionary or self.model):
            raise ValueError("needs patterns, a dictionary or a model")
        return self


class Embedding(Settings):
    model: Text


class Enrichment(ConnectorSettings):
    lookup: Lookup | None = None
    python: FunctionName | None = None
    entities: Entities | None = None
    embedding: Embedding | None = None
    fields: Names = ()
    """The source's fields that the enrichment reads. A row is enriched again only when one of them changes."""
    columns: dict[str, ColumnType] = Field(default_factory=dict)
    schedule: When | None = None
    deadline: Duration | None = None
    retry: Retry = Field(default_factory=lambda: Retry(attempts=3, first_wait=timedelta(seconds=1)))

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        if sum(getattr(self, kind) is not None for kind in KINDS) != 1:
            raise ValueError(f"needs exactly one of: {', '.join(KINDS)}")
        if self.lookup and (self.fields or not self.lookup.placeholders):
            raise ValueError("a lookup takes no fields: it names them in its url or params, as in {address}")
        if not self.inputs:
            raise ValueError("needs fields, the fields of the source that it reads")
        return self

    @property
    def kind(self) -> str:
        return next(kind for kind in KINDS if getattr(self, kind) is not None)

    @property
    def inputs(self) -> tuple[str, ...]:
        return self.lookup.placeholders if self.lookup else self.fields

    @property
    def uses_a_model(self) -> bool:
        return bool(self.embedding or (self.entities and self.entities.model))

    def capabilities(self) -> Capabilities:
        return Capabilities(lists_everything=False)

    def identity(self) -> Any:
        tuning: Any = {"schedule": True, "deadline": True, "retry": True, "lookup": {"headers", "concurrency", "cache"}}
        return self.model_dump(mode="json", exclude=tuning, exclude_defaults=True)
