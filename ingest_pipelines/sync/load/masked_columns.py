"""Stop a load that would store a hashed or dropped column unmasked because the upstream renamed it."""

from collections.abc import Collection, Sequence

from ingest_pipelines.domain import Page
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.runtime.redaction import inert
from ingest_pipelines.spec.fields import folded, likeness
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store.data.schema import TableSchema
from ingest_pipelines.sync.normalize.schema import is_declared
from ingest_pipelines.sync.transform.mask import Mask


def refuse_unmasked_columns(source: Source, before: Collection[str], now: Collection[str]) -> None:
    """Raise if a masked column has left the catalog and an unmasked column has appeared."""
    lost = [setting for setting in _masked(source) if _is_among(setting, before) and not _is_among(setting, now)]
    _refuse(source, lost, [field for field in now if field not in before])


def refuse_unmasked_headings(source: Source, pages: Sequence[Page], stored: TableSchema) -> None:
    """Apply `refuse_unmasked_columns` to files. A heading counts as new if no stored column has it."""
    known = {folded(column.path[0]) for column in stored.columns if not column.path[0].startswith("$")}
    for header in {tuple(page.header) for page in pages if page.header} if known else ():
        lost = [setting for setting in _masked(source) if not _is_among(setting, header)]
        _refuse(source, lost, [name for name in header if folded(name) not in known])


def _masked(source: Source) -> tuple[str, ...]:
    return (*source.settings.shape.hash, *source.settings.shape.drop)


def _is_among(setting: str, fields: Collection[str]) -> bool:
    """Return whether a setting names one of the fields, or something nested inside one."""
    heads = (setting, setting.partition(".")[0], setting.partition("__")[0])
    return any(likeness(head, [field]) for head in heads for field in fields)


def _refuse(source: Source, lost: Sequence[str], added: Sequence[str]) -> None:
    if not lost:
        return
    mask = Mask(source)
    if plain := [field for field in added if mask.keeps(field) and not is_declared((field,), source)]:
        old, new = ", ".join(lost), inert(", ".join(plain))
        raise UpstreamError(
            f"The upstream of {source.name} no longer has {old}, which shape hashes or drops, and now has {new}. "
            f"The load stopped before storing {new}. If it was renamed, put the new name in place of the old one "
            f"under shape in {source.file}. If {new} may be stored as it is, declare it under columns."
        )
