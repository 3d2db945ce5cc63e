"""Rewrites the numbers and dates of declared columns in the plain spelling that the engine reads."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import chain, repeat
from typing import Any

from ingest_pipelines.connectors.file.batch import Batches, Expected, FileBatch
from ingest_pipelines.connectors.file.locales import (
    MISSING,
    Readings,
    assumed_of_date,
    date_readings,
    number_readings,
    without_currency,
)
from ingest_pipelines.connectors.file.settings import Dialect
from ingest_pipelines.domain import ColumnType
from ingest_pipelines.domain.columnar import ArrowValues, Columnar
from ingest_pipelines.domain.json_records import FieldReader, JsonRecords
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.spec.fields import likeness

_NUMERIC, _DATED = ("integer", "float", "decimal"), ("date", "timestamp")
_THREE_PLACES = re.compile(r"\.[0-9]{3}(?![0-9])")
_ISO = re.compile(r"(?:(?:\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d[\d:.+Z-]*+)?)?\n)*+", re.ASCII)
_TIME_OF_DAY = re.compile(r"(T|,? +(at )?)\d\d?:.*")
_ZERO_PADDED = re.compile(r"^0[0-9]+$", re.M)
_MOST_KNOWN = 50_000
_NOTHING: dict[str, Any] = {}


@dataclass(frozen=True)
class _Column:
    """One declared field of a batch."""

    setting: str
    kind: ColumnType
    holders: Sequence[dict[str, Any]]
    """The object that has the field, for each record."""
    name: str

    @property
    def arrow(self) -> ArrowValues | None:
        values = self.holders.fields[self.name] if isinstance(self.holders, Columnar) else None
        return values if isinstance(values, ArrowValues) else None

    def values(self) -> list[Any]:
        if isinstance(self.holders, Columnar):
            return list(self.holders.fields[self.name])
        return list(map(dict.get, self.holders, repeat(self.name)))

    def rewrite(self, plain: dict[str, Any]) -> None:
        """Replace each text value with its entry in `plain`."""
        if isinstance(self.holders, Columnar):
            rewritten = [plain[value] if isinstance(value, str) else value for value in self.values()]
            self.holders.fields[self.name] = rewritten if self.arrow is None else self.arrow.like(rewritten)
            return
        for holder, value in zip(self.holders, self.values(), strict=True):
            if isinstance(value, str):
                holder[self.name] = plain[value]

    def shapes(self) -> set[str]:
        """Return a few texts that have the same readings as all the values.

        Digits of one shape read alike in a number, and only the part before the time counts in a date.
        """
        if self.arrow is None:
            texts = _texts(self.values())
        else:
            from ingest_pipelines.connectors.file import arrow_locales

            distinct = arrow_locales.days if self.kind in _DATED else arrow_locales.number_shapes
            texts = distinct(self.arrow.array) if arrow_locales.is_text(self.arrow) else []
        return {_TIME_OF_DAY.sub("", text) for text in texts} if self.kind in _DATED else _shapes(texts)

    def readings(self, value: str) -> Readings:
        return date_readings(value) if self.kind in _DATED else number_readings(without_currency(value)[0])


class LocaleParser:
    """Rewrites a file's batches. `usual_mark` is the decimal mark that its format implies if no value shows one."""

    def __init__(
        self, batches: Batches, name: str, dialect: Dialect, expected: Expected, usual_mark: str | None
    ) -> None:
        self._batches, self._name, self._expected, self._usual_mark = batches, name, expected, usual_mark
        self._kinds = {setting: kind for setting, kind in expected.types.items() if kind in _NUMERIC + _DATED}
        if expected.counter:
            self._kinds[expected.counter] = "decimal"
        implied = {"%d": "day_first", "%m": "month_first"}.get(expected.times.pattern[:2])
        self._declared = {_NUMERIC: dialect.decimal_mark, _DATED: dialect.date_order or implied}
        self._refuses_zeros = dialect.leading_zeros == "refuse"
        self._evidence: dict[tuple[str, ...], dict[str, set[str]]] = {}
        self._currencies: dict[str, set[str]] | None = None
        self._known: dict[tuple[str, str], dict[str, tuple[str | None, str | None]]] = {}
        """The plain spelling and the assumption for each value that a column has had lately."""
        self._reader = FieldReader(self._may_be_declared)

    def batches(self, position: int) -> Iterator[FileBatch]:
        for batch in self._batches(position):
            if isinstance(batch.records, JsonRecords) and self._needs_rewriting(batch):
                batch = replace(batch, records=batch.records.as_list)
            columns = () if isinstance(batch.records, JsonRecords) else self._columns(batch)
            assumed = {text for column in columns for text in self._rewrite(column, batch)}
            detected = replace(batch.detected, decimal_mark=self._usual_mark)
            yield replace(batch, assumptions=[*batch.assumptions, *sorted(assumed)], detected=detected)

    def _may_be_declared(self, name: str) -> bool:
        return any(likeness(head, [name]) for setting in self._kinds for head in (setting, setting.partition(".")[0]))

    def _needs_rewriting(self, batch: FileBatch) -> bool:
        """Rewrite a copy of the declared fields of undecoded JSON, and return whether that had any effect."""
        for column in self._columns(batch):
            before = column.values()
            if list(self._rewrite(column, batch)) or column.values() != before:
                return True
        return False

    def _columns(self, batch: FileBatch) -> Iterator[_Column]:
        def search(setting: str, rest: str, objects: Sequence[Any], names: Sequence[str]) -> Iterator[_Column]:
            head, _, tail = rest.partition(".")
            for name in names:
                if likeness(rest, [name]):
                    yield _Column(setting, self._kinds[setting], objects, name)
                elif tail and likeness(head, [name]):
                    yield from search(setting, tail, *_objects([holder.get(name) for holder in objects]))

        if self._kinds:
            top = self._top_level(batch)
            for setting in self._kinds:
                yield from search(setting, setting, *top)

    def _top_level(self, batch: FileBatch) -> tuple[Sequence[Any], Sequence[str]]:
        """Return the records and the names of their fields. Undecoded JSON gives copies of the fields that matter."""
        if not isinstance(records := batch.records, JsonRecords):
            return (records, batch.header) if batch.header else _objects(records)
        if (fields := self._reader.read(records)) is None:
            return _objects(JsonRecords(records.texts))
        return Columnar(fields, len(records)), list(fields)

    def _rewrite(self, column: _Column, batch: FileBatch) -> Iterator[str]:
        """Rewrite the column in place, and yield the assumptions that were needed."""
        if self._refuses_zeros and column.kind == "integer":
            self._refuse_codes(column, batch)
        if column.arrow is not None and (assumptions := self._rewrite_at_once(column, column.arrow, batch)) is not None:
            yield from assumptions
            return
        values = column.values()
        plain: dict[str, Any] = {}
        if not self._is_plain(column, texts := _texts(values)):
            for value in dict.fromkeys(texts):
                plain[value] = self._plain(column, value, values, batch)
                if column.kind in _DATED and plain[value] != value and (assumed := assumed_of_date(value)):
                    yield assumed
        if column.setting == self._expected.counter:  # convert the cursor here, because as text 10 would sort before 9
            plain = {value: _counted(plain.get(value, value)) for value in texts}
        if plain:
            column.rewrite(plain)

    def _rewrite_at_once(self, column: _Column, values: ArrowValues, batch: FileBatch) -> set[str] | None:
        """Rewrite an Arrow column, and return the assumptions. Return None if that has to be done value by value."""
        from ingest_pipelines.connectors.file import arrow_locales

        assert isinstance(column.holders, Columnar)
        is_dated, assumptions = column.kind in _DATED, set[str]()
        if column.setting == self._expected.counter:
            if (numbers := arrow_locales.as_integers(values)) is None:
                return None if arrow_locales.is_text(values) else assumptions
            column.holders.fields[column.name] = numbers
            return assumptions
        if arrow_locales.is_plain(values, is_dated=is_dated):
            return assumptions
        if is_dated and self._expected.times.pattern != "iso":
            return None
        if not is_dated and self._is_plain(column, list(column.shapes())):
            return assumptions
        known = self._known.setdefault((column.setting, column.name), {})
        if len(known) > _MOST_KNOWN:
            known.clear()

        def settled(value: str) -> str | None:
            if value not in known:
                plain = self._settled(column, value)
                known[value] = plain, assumed_of_date(value) if is_dated and plain not in (None, value) else None
            plain, assumed = known[value]
            if assumed:
                assumptions.add(assumed)
            return plain

        def plain(value: str) -> str:
            return self._plain(column, value, values, batch) if (found := settled(value)) is None else found

        column.holders.fields[column.name] = arrow_locales.rewritten(values.array, settled, plain, is_dated=is_dated)
        return assumptions

    def _refuse_codes(self, column: _Column, batch: FileBatch) -> None:
        """Stop at a value such as 0077, which shows that a column of integers really holds codes."""
        if column.arrow is not None:
            from ingest_pipelines.connectors.file.arrow_locales import lacks_leading_zeros

            if lacks_leading_zeros(column.arrow):
                return
        values = column.values()
        if not _ZERO_PADDED.search("\n".join(_texts(values))):
            return
        for line, value in zip(batch.lines, values, strict=True):
            if isinstance(value, str) and _ZERO_PADDED.fullmatch(value):
                raise UpstreamError(
                    f"{self._name}:{line}: {value!r} in {column.name} would lose its leading zero as an integer. "
                    f"If the column holds codes, declare {column.setting} as text under columns. "
                    "If it holds numbers, set file.leading_zeros to drop.",
                    code="file_setting",
                )

    def _is_plain(self, column: _Column, texts: list[str]) -> bool:
        joined = "\n".join(texts) + "\n"
        if column.kind in _DATED:
            is_epoch = self._expected.times.pattern.startswith("epoch") and _is_digits(joined)
            return is_epoch or bool(_ISO.fullmatch(joined))
        if not _is_digits(joined):
            return False
        if not _THREE_PLACES.search(joined):
            return True
        return not re.search(r"\.[0-9]*\.", joined) and self._convention(column) == "point"

    def _settled(self, column: _Column, value: str) -> str | None:
        """Return the plain spelling, or None if the value is ambiguous.

        A value that has none is left as it is, so the engine rejects its record.
        """
        if MISSING.fullmatch(value.strip()):
            return ""
        if not (readings := self._readings(column, value)):
            return value
        if column.kind in _NUMERIC and without_currency(value)[1] and len(self._currencies_of(column)) > 1:
            return value  # as bare numbers, amounts in several currencies would be added up
        if declared := self._declared[_family(column)]:
            return readings.get(declared, value)
        if len(options := set(readings.values())) == 1:
            return options.pop()
        if convention := self._convention(column):
            return readings[convention]
        if column.kind in _DATED and re.match(r"\s*\d+\.", value) and not any(self._evidence[_DATED].values()):
            return readings["day_first"]  # dates with dots always put the day first
        return None

    def _plain(self, column: _Column, value: str, values: Sequence[Any], batch: FileBatch) -> str:
        """Return the plain spelling of one of a batch's values, or say how to settle it."""
        if (settled := self._settled(column, value)) is not None:
            return settled
        options = set((readings := column.readings(value)).values())
        if column.kind == "integer" and len(whole := [option for option in options if Decimal(option) % 1 == 0]) == 1:
            return whole[0]
        setting = "date_order" if column.kind in _DATED else "decimal_mark"
        shown = " or ".join(reading.removesuffix("T00:00:00") for reading in readings.values())
        raise UpstreamError(
            f"{self._name}:{batch.lines[values.index(value)]}: {value!r} in {column.name} is ambiguous: it may be "
            f"{shown}, and the rest of the file does not settle which. Set file.{setting} to {' or '.join(readings)}.",
            code="file_setting",
        )

    def _currencies_of(self, column: _Column) -> set[str]:
        """Return the currencies that a numeric column names anywhere in the file."""
        if self._currencies is None:
            self._survey(only_numbers=False)
        return (self._currencies or {})[column.setting]

    def _readings(self, column: _Column, value: str) -> Readings:
        if column.kind in _DATED and self._expected.times.pattern != "iso":
            with suppress(ValueError):
                self._expected.times.read(value)
                return {}
        return column.readings(value)

    def _convention(self, column: _Column) -> str | None:
        """Take the convention from the setting, the column's values, the other declared columns or the format."""
        family = _family(column)
        if declared := self._declared[family]:
            return declared
        if family not in self._evidence:
            self._survey(only_numbers=family == _NUMERIC)
        evidence = self._evidence[family]
        shown = evidence.get(column.setting) or set().union(*evidence.values())
        if not shown and family == _NUMERIC:
            return self._usual_mark
        return next(iter(shown)) if len(shown) == 1 else None

    def _survey(self, *, only_numbers: bool) -> None:
        """Read the file again, and collect each column's currencies and the conventions that its values show.

        With `only_numbers`, stop as soon as the values confirm the format's usual decimal mark.
        """
        evidence: dict[tuple[str, ...], dict[str, set[str]]] = {_NUMERIC: {}, _DATED: {}}
        currencies: dict[str, set[str]] = {}
        judged: dict[str, set[str]] = {}
        for batch in self._batches(0):
            for column in self._columns(batch):
                if len(judged.setdefault(column.setting, set())) > _MOST_KNOWN:
                    judged[column.setting].clear()
                judged[column.setting] |= (shapes := column.shapes() - judged[column.setting])
                shown = evidence[_family(column)].setdefault(column.setting, set())
                shown.update(*(readings for readings in map(column.readings, shapes) if len(readings) == 1))
                if column.kind in _NUMERIC:
                    named = (currency for _, currency in map(without_currency, shapes) if currency)
                    currencies.setdefault(column.setting, set()).update(named)
            if set().union(*evidence[_NUMERIC].values()) == {self._usual_mark}:
                self._evidence.setdefault(_NUMERIC, deepcopy(evidence[_NUMERIC]))
                if only_numbers:
                    return
        self._evidence, self._currencies = evidence | self._evidence, currencies


def _is_digits(lines: str) -> bool:
    """Whether each line has only digits and points, after a minus sign at most."""
    lines = f"\n{lines}"
    if any(placeholder in lines for placeholder in ("\n-\n", "\n.\n", "\n..")):
        return False
    return not lines.replace("\n-", "").encode(errors="replace").translate(None, b"0123456789.\n")


def _family(column: _Column) -> tuple[str, ...]:
    return _DATED if column.kind in _DATED else _NUMERIC


def _shapes(texts: list[str]) -> set[str]:
    return set("\0".join(texts).translate(str.maketrans("23456789", "11111111")).split("\0"))


def _texts(values: list[Any]) -> list[str]:
    kinds = set(map(type, values))
    return values if kinds == {str} else [value for value in values if type(value) is str] if str in kinds else []


def _objects(values: Sequence[Any]) -> tuple[Sequence[dict[str, Any]], list[str]]:
    objects = [value if isinstance(value, dict) else _NOTHING for value in values]
    return objects, [name for name in dict.fromkeys(chain.from_iterable(objects)) if isinstance(name, str)]


def _counted(text: str) -> int | Decimal | str | None:
    if not re.fullmatch(r"-?[0-9]{1,100}(\.[0-9]+)?([eE][+-]?[0-9]{1,3})?", text):
        return text or None
    number = Decimal(text)
    return int(number) if number == int(number) else number
