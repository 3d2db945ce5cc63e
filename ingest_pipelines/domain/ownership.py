"""The identity under which a store claims things outside it: destination tables and replication slots."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Owner:
    id: str
    """A random id, which is different in every copy of a store."""
    description: str
    """Where the store is, for the message that another copy gets."""
