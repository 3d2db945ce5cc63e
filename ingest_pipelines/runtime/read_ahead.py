"""Produces an iterator's next item on another thread, while the caller works on the one before."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

T = TypeVar("T")


@contextmanager
def one_ahead(items: Iterator[T]) -> Iterator[Iterator[T]]:
    """Yield the same items. The block's end waits for the item in progress, so producing one must not block."""

    def take() -> list[T]:
        return list(islice(items, 1))

    def ahead() -> Iterator[T]:
        coming = thread.submit(take)
        while taken := coming.result():
            coming = thread.submit(take)
            yield taken[0]

    with ThreadPoolExecutor(1) as thread:
        yield ahead()
