"""What all kinds of paging have in common."""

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
    """One page's worth of progress."""

    body: ResponseBody
    records: Sequence[Any]
    """The answer's records, less those that an overlap repeated."""
    done: bool
    assumptions: Sequence[str] = ()
    can_resume: bool = True


class Paginator(Protocol):
    @property
    def state(self) -> msgspec.Struct:
        """All that a later process needs in order to go on."""

    @property
    def depth(self) -> int:
        """How many rows of the list, as it was last asked for, lie behind."""

    def step(self, fetch: Fetch) -> Step:
        """Read the next page."""


def digest(value: Any) -> str:
    """A short stand-in for a value, the same in every process."""
    try:
        text = repr(value)
    except RecursionError:
        text = "too deep"
    return blake2b(text.encode(errors="surrogatepass"), digest_size=7).hexdigest()
