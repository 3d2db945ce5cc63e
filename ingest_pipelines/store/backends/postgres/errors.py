"""What an error of PostgreSQL means, by its SQLSTATE or the class in its first two characters."""

_FEWER_COLUMNS = "Keep an object whole with columns: {FIELD: json}, or leave fields out with shape.drop"
_RECORD_FAULTS = {
    "22003": "a number in it is beyond what PostgreSQL holds. Leave its field out with shape.drop",
    "22": "PostgreSQL refuses one of its values. Leave its field out with shape.drop",
    "54011": "PostgreSQL has no room for its new columns. To reclaim some: ingest backup, then ingest restore",
    "54": f"its row is larger than the 8 kB that PostgreSQL holds beside long values. {_FEWER_COLUMNS}",
}
_RECONNECT = "Check that the server is up and can be reached, then run again."
_BUILT_ON = "A view of yours is built on a table that has to change. Drop it, run again, and create it anew."
_ADVICE = {
    "08": _RECONNECT,
    "0A000": _BUILT_ON,
    "25006": "It is read-only. Point INGEST_STORE_URL at the primary, with a role that may write.",
    "2BP01": _BUILT_ON,
    "3F000": "Create the schema that the search path names, then run again.",
    "40": "It collided with another transaction. Run again.",
    "42501": "Grant the role of INGEST_STORE_URL what it lacks, or make it the owner of the store's tables.",
    "42703": "Its tables were changed by hand. Undo that, or restore a backup.",
    "42P01": "Its tables were changed by hand. Undo that, or restore a backup.",
    "53100": "Free some of its disk space, then run again.",
    "53": "The server is short of memory or connections. Free some, then run again.",
    "57014": "The statement was cancelled. If by a timeout, raise statement_timeout for the role, then run again.",
    "57": _RECONNECT,
    "58": "Check the server's disk and its log, then run again.",
    "XX": "The server reports damage or a fault of its own. See its log, and restore a backup if it lasts.",
}


def record_fault(sqlstate: str | None) -> str | None:
    """Return why a record cannot be stored, if the error is of that kind. The server's message may quote a value."""
    return _lookup(_RECORD_FAULTS, sqlstate or "")


def advice(sqlstate: str | None) -> str | None:
    """Return the next step for an error. The driver's own errors have no SQLSTATE, and count as connection errors."""
    return _lookup(_ADVICE, sqlstate or "08")


def _lookup(texts: dict[str, str], sqlstate: str) -> str | None:
    return texts.get(sqlstate) or texts.get(sqlstate[:2])
