"""The settings of the `file` connector."""

import re
from pathlib import PurePosixPath
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from ingest_pipelines.spec.connector import Capabilities, ConnectorSettings
from ingest_pipelines.spec.http import HeaderValue
from ingest_pipelines.spec.values import Settings, Text

Format = Literal["csv", "json", "jsonl", "parquet", "xlsx"]
Quoting = Literal["double", "backslash", "none"]
DateOrder = Literal["day_first", "month_first"]


def _separator(text: str) -> str:
    sign = "\t" if text.lower() in ("tab", "\\t") else text
    if len(sign) != 1 or sign in '"\r\n':
        raise ValueError('should be one character, such as ";", or the word tab')
    return sign


def _encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise ValueError(f"{name!r} is not an encoding; use a name such as utf-8 or cp1252") from None
    return name


class Dialect(Settings):
    """How a file is read. Any setting that is left out is detected again for each file."""

    format: Format | None = None
    records: Text | None = None
    sheet: Text | None = None
    separator: Annotated[str, AfterValidator(_separator)] | None = None
    encoding: Annotated[str, AfterValidator(_encoding)] | None = None
    header_line: int | None = Field(None, ge=1)
    header_rows: int | None = Field(None, ge=0, le=10)
    quoting: Quoting | None = None
    short_rows: Literal["reject", "pad"] | None = None
    total_rows: Literal["skip", "keep"] | None = None
    leading_zeros: Literal["drop", "refuse"] | None = None
    keyed_by: Text | None = None
    decimal_mark: Literal["point", "comma"] | None = None
    date_order: DateOrder | None = None

    def parsing_identity(self) -> dict[str, Any]:
        """Return the settings that decide how a file's bytes become records. If they change, files are read again."""
        layout = {"format", "records", "sheet", "separator", "encoding", "header_line", "decimal_mark", "date_order"}
        overrides = self.model_dump(include=Dialect.model_fields.keys() - layout, exclude_none=True)
        return self.model_dump(include=layout) | overrides


class File(Dialect, ConnectorSettings):
    path: Text
    headers: dict[Text, HeaderValue] = Field(default_factory=dict)
    storage_options: dict[str, Any] = Field(default_factory=dict)
    lists_everything: bool = True
    final_line_break: Literal["as_before", "optional"] = "as_before"

    @model_validator(mode="after")
    def _fits_the_path(self) -> Self:
        if self.path.startswith("${"):
            return self
        if self.headers and not self.is_http:
            raise ValueError("headers go with an http or https path only")
        if self.storage_options and (self.is_http or self.is_local):
            raise ValueError("storage_options go with an fsspec URL only, such as s3://bucket/orders.csv")
        return self

    @property
    def is_http(self) -> bool:
        return self.path.lower().startswith(("http://", "https://"))

    @property
    def is_local(self) -> bool:
        return "://" not in self.path or self.path.startswith("file://")

    @property
    def names_one_file(self) -> bool:
        """Return whether the path looks like a single file. A name without an extension may be a folder."""
        is_plain = not re.search(r"[*?\[]|/$", self.path)
        return self.is_http or (is_plain and bool(PurePosixPath(self.path).suffix))

    def capabilities(self) -> Capabilities:
        lists_everything = self.lists_everything and self.names_one_file
        return Capabilities(resumes=self.is_local, lists_everything=lists_everything, compares=True)

    def identity(self) -> Any:
        return self.model_dump(include={"path", "records", "keyed_by", "sheet"}, exclude_none=True)
