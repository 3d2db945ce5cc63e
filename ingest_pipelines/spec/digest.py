"""The settings of a publication's email digest: its recipients and templates."""

import re
from pathlib import PurePosixPath
from typing import Annotated

from pydantic import AfterValidator, field_validator

from ingest_pipelines.spec.loader.environment import VARIABLE
from ingest_pipelines.spec.values import Names, Settings, Text

_ADDRESS = re.compile(r"(?!.*=\?)[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*@[\w-]+(\.[\w-]+)*", re.ASCII)


def is_address(text: str) -> bool:
    return bool(_ADDRESS.fullmatch(text))


def _inside_project(path: str) -> str:
    if PurePosixPath(path).is_absolute() or ".." in PurePosixPath(path).parts:
        raise ValueError(f"{path!r} should be a path inside the project, such as templates/digest.html")
    return path


TemplateFile = Annotated[Text, AfterValidator(_inside_project)]


class Digest(Settings):
    recipients: Names
    subject: Text | None = None
    html: TemplateFile | None = None
    text: TemplateFile | None = None

    @field_validator("recipients")
    @classmethod
    def _addresses(cls, given: tuple[str, ...]) -> tuple[str, ...]:
        """Split values at commas, since one variable may hold several addresses, and validate each address."""
        addresses = [part.strip() for text in given for part in text.split(",") if part.strip()]
        if not addresses:
            raise ValueError("needs at least one address")
        for address in addresses:
            if not (is_address(address) or VARIABLE.search(address)):  # a missing variable is reported as such
                raise ValueError(f"{address!r} should be a plain ASCII address, such as team@example.com")
        return tuple({address.lower(): address for address in addresses}.values())
