"""Apply a source's `shape` to a page before any of it is stored."""

import pickle
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from typing import Any, Self

from ingest_pipelines.domain import Page, Record, Reject
from ingest_pipelines.domain.exact_json import JsonNull
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.runtime.tasks import call_on_each
from ingest_pipelines.runtime.user_code import UserCode
from ingest_pipelines.spec.fields import dig
from ingest_pipelines.spec.shape import Condition
from ingest_pipelines.spec.source import Source
from ingest_pipelines.sync.transform.mask import Mask


class Skipped(dict[str, Any]):
    """A masked record that shaping left out. It is among its page's deletions, because it may replace a stored row."""

    def __init__(self, record: Record, kept_before: int) -> None:
        super().__init__(record)
        self.kept_before = kept_before


class ErasedRecord(dict[str, Any]):
    """A masked record that matched an erasure before it was masked. Its hashed fields no longer show that."""


class Shaper:
    """Shapes pages. The process that runs the source's function lives until the `with` block ends."""

    def __init__(self, source: Source, deadline: Deadline) -> None:
        self._shape, self._mask = source.settings.shape, Mask(source)
        self._function = UserCode(source, self._shape.python, source.secrets, deadline) if self._shape.python else None
        self._key = source.identifying_fields
        mode, cursor = source.settings.mode, source.settings.cursor
        # Other modes read whole states, and the follower of a change log deletes skipped rows itself.
        is_versioned = mode == "merge" or (mode == "append" and cursor is not None and not cursor.token)
        self._deletes_skipped = is_versioned and not source.log

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._function:
            self._function.close()

    def __call__(self, page: Page, is_erased: Callable[[Any], bool] | None = None) -> Page:
        shape = self._shape

        def mask(record: Any) -> Any:
            masked = self._mask(record)
            is_marked = is_erased and shape.withholds and isinstance(masked, dict) and is_erased(record)
            return ErasedRecord(masked) if is_marked else masked

        if not (shape.skip or self._function or shape.withholds):
            return page
        records: list[Any] = []
        rejects, left_out = [self._without_personal_data(reject) for reject in page.rejects], []
        given = [(record, _is_skipped(record, shape.skip)) for record in page.records]
        results = iter(self._through_function([r for r, is_skipped in given if isinstance(r, dict) and not is_skipped]))
        for record, is_skipped in given:
            if not isinstance(record, dict):
                records.append(mask(record))
            elif is_skipped or (shaped := next(results)) is None:
                left_out.append((record, len(records)))
            elif isinstance(shaped, str):
                rejects.append(Reject(mask(record), shaped, page.place, unshaped=not shape.withholds))
            else:
                records.append(mask(shaped))
                self._compare_keys(record, shaped)
        skipped, deletions = len(left_out), list(map(mask, page.deletions))
        if self._deletes_skipped:
            deletions += (Skipped(mask(record), kept_before) for record, kept_before in left_out)
        types = (
            {} if self._function else {name: kind for name, kind in page.types.items() if not self._mask.hashes(name)}
        )
        return replace(
            page, records=records, rejects=rejects, deletions=deletions, skipped=page.skipped + skipped, types=types
        )

    def _compare_keys(self, record: Record, shaped: Record) -> None:
        """Stop deleting skipped records if the function changes keys, as their keys may belong to other rows."""
        if self._function and self._deletes_skipped:
            self._deletes_skipped = all(str(_field(record, name)) == str(_field(shaped, name)) for name in self._key)

    def _without_personal_data(self, reject: Reject) -> Reject:
        """Withhold all of a rejected input, since its values may be under the wrong field names."""
        return replace(reject, raw=self._mask.withheld(reject.raw))

    def _through_function(self, records: Sequence[Record]) -> Sequence[Record | str | None]:
        """Return, for each record, the function's result, None to skip it, or the reason that it failed."""
        if self._function is None:
            return records
        pickled = list(map(_pickled, records))
        # An exception's text may quote a value that is to be withheld.
        results = iter(self._function.run(call_on_each, list(filter(None, pickled)), not self._shape.withholds))
        return [next(results) if record else "it is nested too deeply" for record in pickled]


def _plain(value: Any) -> Any:
    """Return None for a JSON null, so that user functions and conditions see only one kind of null."""
    return None if value is JsonNull.NULL else value


def _pickled(record: Record) -> bytes | None:
    try:
        return pickle.dumps({name: _plain(value) for name, value in record.items()})
    except RecursionError:
        return None


def _field(record: Any, name: str) -> Any:
    try:
        return _plain(dig(record, name))
    except KeyError:
        return None


def _is_skipped(record: Any, conditions: Sequence[Condition]) -> bool:
    return isinstance(record, dict) and any(holds(condition, record) for condition in conditions)


def holds(condition: Condition, record: Any) -> bool:
    value = _field(record, condition.field)
    number = _number(value)
    return (
        condition.present in (None, value is not None)
        and (condition.equals is None or _is_among(value, condition.equals))
        and (condition.not_equals is None or not _is_among(value, condition.not_equals))
        and (condition.below is None or (number is not None and number < Decimal(repr(condition.below))))
        and (condition.above is None or (number is not None and number > Decimal(repr(condition.above))))
    )


def _is_among(value: Any, choices: tuple[Any, ...]) -> bool:
    return value is not None and any(_equals(value, choice) for choice in choices)


def _equals(value: Any, choice: Any) -> bool:
    """Compare loosely, because upstreams send `"true"` and `"7"` for `true` and `7`."""
    if isinstance(choice, bool):
        return str(value).lower() == str(choice).lower()
    return str(value) == choice if isinstance(choice, str) else _number(value) == Decimal(repr(choice))


def _number(value: Any) -> Decimal | None:
    with suppress(ArithmeticError):
        if isinstance(value, int | float | str | Decimal) and (number := Decimal(str(value))).is_finite():
            return number
    return None
