"""The interface that all paginators implement."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any, Protocol

import msgspec

from ingest_pipelines.connectors.rest.request import PageRequest
from ingest_pipelines.connectors.rest.response_body import ResponseBody

Fetch = Callable[[PageRequest], ResponseBody]


@dataclass(frozen=True)
class Step:
    """The result of reading one page."""

    body: ResponseBody
    records: Sequence[Any]
    """The response's records, without those that were repeated by an overlap."""
    done: bool
    assumptions: Sequence[str] = ()
    can_resume: bool = True


class Paginator(Protocol):
    @property
    def state(self) -> msgspec.Struct:
        """Return the state that a later process needs to resume."""

    @property
    def depth(self) -> int:
        """Return how many rows have been read since the list was last requested from its start."""

    def step(self, fetch: Fetch) -> Step:
        """Read the next page."""


def digest(value: Any) -> str:
    """Return a short hash of a value, which is the same in every process."""
    try:
        text = repr(value)
    except RecursionError:
        text = "too deep"
    return blake2b(text.encode(errors="surrogatepass"), digest_size=7).hexdigest()
