"""Resolves the deadline of a source's cycles."""

from collections.abc import Mapping
from datetime import timedelta

from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.spec.source import UNWIND_GRACE, SourceSettings

_VARIABLE = "INGEST_CYCLE_DEADLINE_MS"


def resolve_deadline(
    settings: SourceSettings, names: tuple[str, str], environment: Mapping[str, str], *, in_own_file: bool
) -> timedelta | None:
    """Return the deadline, from the first place that sets one.

    The order is: the variant's variable, the file's variable, the source file, the general variable, the defaults.
    `names` are the source's name and its file's name. Zero means no deadline, which only a platform cap overrides.
    """
    (upstream,) = settings.declared().values()
    choices = (
        *(_from_variable(f"{_VARIABLE}_{name.upper()}", environment) for name in names),
        settings.deadline if in_own_file else None,
        _from_variable(_VARIABLE, environment),
        settings.deadline,
        timedelta(seconds=60) if upstream.capabilities().resumes and settings.mode != "replace" else timedelta(hours=1),
    )
    chosen = next(choice for choice in choices if choice is not None) or None
    if settings.platform_cap is None:
        return chosen
    return min(chosen or timedelta.max, settings.platform_cap - UNWIND_GRACE)


def _from_variable(name: str, environment: Mapping[str, str]) -> timedelta | None:
    text = environment.get(name, "").strip()
    if not text:
        return None
    if not (text.isascii() and text.isdigit() and len(text) <= 12):
        raise DefinitionError(f"{name} is {text!r}. Set it to whole milliseconds, such as 60000, or to 0 for none.")
    return timedelta(milliseconds=int(text))
