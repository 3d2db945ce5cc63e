"""Shares one connection among the tables of a source file while they are loaded."""

import threading
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress

import sqlalchemy as sa

_guard = threading.Lock()
_users: list[object] = []
_idle: dict[Hashable, sa.Connection] = {}


@contextmanager
def shared_connections() -> Iterator[None]:
    _users.append(user := object())
    try:
        yield
    finally:
        with _guard:
            _users.remove(user)
            while _idle and not _users:
                with suppress(sa.exc.SQLAlchemyError):  # it may be lost already
                    _idle.popitem()[1].close()


def offer(key: Hashable, connection: sa.Connection) -> bool:
    """Offer an idle connection for reuse, and return whether it was kept."""
    with _guard:
        return bool(_users) and _idle.setdefault(key, connection) is connection


def take(key: Hashable) -> sa.Connection | None:
    return _idle.pop(key, None)


def engine(key: Hashable) -> sa.Engine | None:
    return connection.engine if (connection := _idle.get(key)) else None
