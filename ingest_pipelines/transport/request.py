"""One request, before credentials are added."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import IO, Any, Self

from ingest_pipelines.domain import exact_json


@dataclass(frozen=True)
class Request:
    """A POST if it has a body, or else a GET. It may be sent several times, so it must only read."""

    url: str
    body: bytes | None = field(default=None, repr=False)
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    into: IO[bytes] | None = None
    """A file that takes the body of a successful response, of any size."""
    is_for_a_page: bool = False
    """If this is true, status 206 counts as success, because some APIs use it to say that more pages follow."""

    @classmethod
    def of_json(cls, url: str, document: Any) -> Self:
        return cls(url, exact_json.document(document), {"Content-Type": "application/json"})

    @classmethod
    def of_form(cls, url: str, pairs: Iterable[str]) -> Self:
        """Build a form POST. `pairs` must already be encoded, as by `urls.pair_for`."""
        return cls(url, "&".join(pairs).encode(), {"Content-Type": "application/x-www-form-urlencoded"})
