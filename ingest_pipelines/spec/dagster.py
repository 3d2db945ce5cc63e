"""Settings that fit our assets into a team's own Dagster project."""

from typing import Annotated

from pydantic import Field

from ingest_pipelines.spec.values import LISTED, Settings

Word = Annotated[str, Field(pattern=r"^[A-Za-z0-9_]+$")]
Owner = Annotated[str, Field(pattern=r"^(team:[A-Za-z0-9_]+|[A-Za-z0-9._%+-]+@[A-Za-z0-9.-]+\.[A-Za-z]{2,7})$")]
TagName = Annotated[str, Field(pattern=r"^([A-Za-z0-9_.-]{1,63}/)?[A-Za-z0-9_.-]{1,63}$")]
TagValue = Annotated[str, Field(pattern=r"^[A-Za-z0-9_.-]{0,63}$", coerce_numbers_to_str=True)]


class AssetSettings(Settings):
    """An asset's group, owners and tags. They are validated here, because one invalid value breaks all assets."""

    group: Word | None = None
    owners: Annotated[tuple[Owner, ...], LISTED] = ()
    tags: dict[TagName, TagValue] = Field(default_factory=dict)


class DagsterSettings(AssetSettings):
    key_prefix: Annotated[tuple[Word, ...], LISTED] = ()
