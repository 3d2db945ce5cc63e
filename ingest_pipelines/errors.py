"""Every failure that the product can explain. A message says what happened, where, and what to do next."""

import difflib
from collections.abc import Iterable
from datetime import datetime

from ingest_pipelines import error_codes


class IngestError(Exception):
    """An expected failure: shown as its message, without a traceback."""

    exit_code = 1
    code = error_codes.GENERAL
    """What kind of failure this is. `error_codes` lists the codes, each with its public phrase."""

    def __init__(self, *args: object, code: str | None = None) -> None:
        super().__init__(*args)
        self.code = code or self.code


class UsageError(IngestError):
    """A command was asked for something that it cannot mean."""

    exit_code = 2


class DefinitionError(UsageError):
    """A YAML file or an environment variable is wrong or missing."""

    code = "definition"


class BusyError(IngestError):
    """Another process is doing this work, so nothing ran."""

    exit_code = 3


class StoreError(IngestError):
    """The store could not be opened, read or written."""

    code = "store"


class LockTimeoutError(StoreError):
    """Another transaction held a table or view for longer than the work may wait."""


class RecordError(StoreError):
    """The database refused what it was given. It is sound, and takes other records."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"The store refused a record: {reason}.")
        self.reason = reason


class DependentViewError(RecordError):
    """A column cannot change, because someone's view would not work with it."""

    def __init__(self, view: str, cause: str) -> None:
        super().__init__(f"the view {view} cannot be rebuilt on the changed columns ({cause}). Change or drop it")
        self.args = (f"A column stays as it is, because {self.reason}.",)


class TemporaryFileError(IngestError):
    """A temporary file could not be created, written or read, usually because its disk is full."""


class QueryError(IngestError):
    """The store refused a user's SQL."""

    position: int | None = None
    """The index in the SQL that the database points at, if it does."""


class UpstreamError(IngestError):
    """The upstream failed, or its answer cannot be trusted to be whole."""


class ResumeExpiredError(UpstreamError):
    """The upstream no longer honours a resume token. The window has to be read anew."""

    code = "position_expired"


class StalledError(UpstreamError):
    """A sweep gets no further, however often it is tried."""

    code = "stalled"


class RateLimitedError(UpstreamError):
    """The provider asked for a wait that outlasts the deadline."""

    def __init__(self, message: str, not_before: datetime, *, code: str = "quota") -> None:
        super().__init__(message, code=code)
        self.not_before = not_before


class ShareSpentError(RateLimitedError):
    """A scheduled reconciliation has used its share of a declared rate. Other loads may go on."""


class DestinationError(IngestError):
    """A destination could not be reached, read or written."""

    code = "destination"


class DeadlineError(IngestError):
    """Work was cut at its deadline. The message, if any, says what it was waiting for."""


class UserCodeError(IngestError):
    """A project's own function ended its process, or broke its contract."""

    code = "function"


def suggest(name: str, known: Iterable[str], prefix: str = "") -> str:
    """`Did you mean ...?`, or else what there is to choose from."""
    choices = sorted(known)
    if close := difflib.get_close_matches(name.lower(), choices, n=1):
        return f"Did you mean {prefix}{close[0]}?"
    return f"Choose from: {', '.join(choices)}." if choices else "There are none yet."
