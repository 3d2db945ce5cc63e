"""What a source's `shape` does to a page, before anything of it is stored."""

from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from decimal import Decimal
from typing import Any

from ingest_pipelines.model import Page, Reject
from ingest_pipelines.spec.fields import dig
from ingest_pipelines.spec.functions import describe_failure, load_function
from ingest_pipelines.spec.shape import Condition
from ingest_pipelines.spec.source import Source
from ingest_pipelines.sync.masking import Mask


class Shaper:
    def __init__(self, source: Source) -> None:
        self._source, self._shape, self._mask = source, source.settings.shape, Mask(source)
        self._function = load_function(source.folder, self._shape.python) if self._shape.python else None

    def __call__(self, page: Page) -> Page:
        shape, mask = self._shape, self._mask
        if not (shape.skip or self._function or shape.withholds):
            return page
        records, rejects = [], [self._without_personal_data(reject) for reject in page.rejects]
        for record in page.records:
            if not isinstance(record, dict):
                records.append(mask(record))
            elif any(holds(condition, record) for condition in shape.skip):
                continue
            elif isinstance(shaped := self._through_function(record), str):
                rejects.append(Reject(mask(record), shaped, page.place, unshaped=not shape.withholds))
            elif shaped is not None:
                records.append(mask(shaped))
        skipped = len(page.records) + len(page.rejects) - len(records) - len(rejects)
        deletions = list(map(mask, page.deletions))
        types = {} if self._function else {name: kind for name, kind in page.types.items() if not mask.hashes(name)}
        return replace(
            page, records=records, rejects=rejects, deletions=deletions, skipped=page.skipped + skipped, types=types
        )

    def _without_personal_data(self, reject: Reject) -> Reject:
        """In input that did not parse, even a field's name may stand over another field's value."""
        return replace(reject, raw=self._mask.withheld(reject.raw))

    def _through_function(self, record: dict[str, Any]) -> dict[str, Any] | str | None:
        """The function's record, None to skip it, or why it failed."""
        if self._function is None:
            return record
        source = self._source
        try:
            shaped = self._function(deepcopy(record))  # a dead letter keeps the record as it came
        except Exception as error:  # noqa: BLE001 - the record becomes a dead letter with it
            hide = (lambda text: "") if self._shape.withholds else source.secrets.hide  # its text may quote a value
            return describe_failure(source.folder, error, hide)
        if shaped is None or isinstance(shaped, dict):
            return shaped
        return f"{self._shape.python} returned a {type(shaped).__name__}, not a dict or None"


def holds(condition: Condition, record: Any) -> bool:
    try:
        value = dig(record, condition.field)
    except KeyError:
        value = None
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
    """Upstreams send `"true"` and `"7"` for `true` and `7`, so either matches."""
    if isinstance(choice, bool):
        return str(value).lower() == str(choice).lower()
    return str(value) == choice if isinstance(choice, str) else _number(value) == Decimal(repr(choice))


def _number(value: Any) -> Decimal | None:
    with suppress(ArithmeticError):
        if isinstance(value, int | float | str | Decimal) and (number := Decimal(str(value))).is_finite():
            return number
    return None
