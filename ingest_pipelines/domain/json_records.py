"""Records that are still JSON text, so that they can be compared and typed without building a dict for each."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import chain
from operator import attrgetter
from typing import Any, Self

import msgspec

from ingest_pipelines.domain import exact_json

DECODING_ERRORS = (ValueError, ArithmeticError, RecursionError)
"""What msgspec and `exact_json` raise for text that they cannot decode."""
_ONE_VALUE = msgspec.json.Decoder(msgspec.Raw)
_NULL = msgspec.Raw(b"null")
_MOST_NAMES = 2000


class JsonRecords(Sequence[Any]):
    """A sequence of JSON values in UTF-8. Indexing or iterating it gives what `exact_json.decode` would.

    Do not change a decoded record: its text would stay the same.
    """

    def __init__(self, texts: list[msgspec.Raw]) -> None:
        self.texts = texts

    @classmethod
    def of_lines(cls, lines: Sequence[str | bytes]) -> Self | None:
        """Return the records, or None unless each line is exactly one JSON value. Bytes must be valid UTF-8."""
        try:
            return cls(list(map(_ONE_VALUE.decode, lines)))
        except DECODING_ERRORS:
            return None

    @cached_property
    def array(self) -> bytes:
        return json_array(self.texts)

    @cached_property
    def as_list(self) -> list[Any]:
        try:
            return list(exact_json.decode(self.array))
        except exact_json.TooDeepError:
            return list(map(_decoded, self.texts))

    @property
    def is_decoded(self) -> bool:
        return "as_list" in vars(self)

    def __len__(self) -> int:
        return len(self.texts)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.as_list)

    def __getitem__(self, at: Any) -> Any:
        if self.is_decoded:
            return self.as_list[at]
        return list(map(_decoded, self.texts[at])) if isinstance(at, slice) else _decoded(self.texts[at])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, list | JsonRecords) and self.as_list == list(other)

    __hash__ = None  # type: ignore[assignment]

    def __repr__(self) -> str:
        return repr(self.as_list)

    def take(self, places: Sequence[int]) -> "JsonRecords":
        return JsonRecords(list(map(self.texts.__getitem__, places)))


def json_array(texts: Sequence[Any]) -> bytes:
    return b"[%b]" % b",".join(texts)


def _decoded(text: msgspec.Raw) -> Any:
    try:
        return exact_json.decode(bytes(text))
    except exact_json.TooDeepError:  # as text it is no object, so it becomes a dead letter
        return bytes(text).decode()


def is_utf8(body: bytes) -> bool:
    try:
        return body.isascii() or bool(body.decode())
    except UnicodeError:
        return False


def decode_page(body: bytes, path: Sequence[str]) -> Any:
    """Decode a document, but keep the list at `path` as `JsonRecords`.

    Return None unless the body is strict JSON in UTF-8, with a list that is not empty under exactly these names.
    """
    if not is_utf8(body):
        return None
    try:
        texts = _list_decoder(tuple(path)).decode(body)
        for _ in path:
            texts = texts.inner
        if not (texts and path):
            return JsonRecords(texts) or None
        # Cut the records out of the body, and decode the rest. A wrong cut does not leave an empty list at `path`.
        start, last = body.index(bytes(texts[0])), bytes(texts[-1])
        end = body.index(last, start + sum(map(len, texts)) + len(texts) - 1 - len(last)) + len(last)
        holder = document = exact_json.decode(body[:start] + body[end:])
        for name in path[:-1]:
            holder = holder[name]
        if holder[path[-1]] != []:
            return None
    except (*DECODING_ERRORS, LookupError, TypeError):
        return None
    holder[path[-1]] = JsonRecords(texts)
    return document


@cache
def _list_decoder(path: tuple[str, ...]) -> msgspec.json.Decoder[Any]:
    kind: Any = list[msgspec.Raw]
    for name in reversed(path):
        kind = msgspec.defstruct("Holder", [("inner", kind)], rename={"inner": name})
    return msgspec.json.Decoder(kind)


class FieldReader:
    """Reads some top-level fields from batch after batch of records, and does not decode the others."""

    def __init__(self, is_wanted: Callable[[str], bool]) -> None:
        self._is_wanted = is_wanted
        self._names: dict[str, bool] = {}
        self._decoder: msgspec.json.Decoder[Any] | None = None

    def read(self, records: JsonRecords) -> dict[str, list[Any]] | None:
        """Return the values of each wanted field, or None if the records have to be decoded whole."""
        try:
            try:
                structs = (self._decoder or self._learn(records)).decode(records.array)
            except msgspec.ValidationError:
                structs = self._learn(records).decode(records.array)
        except DECODING_ERRORS:
            return None
        wanted = ((f"f{at}", name) for at, (name, is_wanted) in enumerate(self._names.items()) if is_wanted)
        return {name: list(map(attrgetter(attribute), structs)) for attribute, name in wanted}

    def _learn(self, records: JsonRecords) -> msgspec.json.Decoder[Any]:
        """Add the field names of these records to those that the decoder accepts."""
        objects = msgspec.json.decode(records.array, type=list[dict[str, msgspec.Raw]])
        found = dict.fromkeys([*self._names, *chain.from_iterable(objects)])
        if len(found) > _MOST_NAMES:
            raise ValueError("The records have too many different fields.")
        names = {name: self._is_wanted(name) for name in found}
        kinds = {name: Any if is_wanted else msgspec.Raw for name, is_wanted in names.items()}
        self._names, self._decoder = names, list_decoder(struct_type(kinds, forbids_others=True))
        return self._decoder


def struct_type(kinds: Mapping[str, Any], *, forbids_others: bool) -> Any:
    """Return a struct whose attributes `f0`, `f1` and so on hold these fields. A missing field is null.

    Raises `ValueError` for a name with a quote, a backslash or a control character.
    """
    fields = [(f"f{at}", kind, _NULL if kind is msgspec.Raw else None) for at, kind in enumerate(kinds.values())]
    names = {f"f{at}": name for at, name in enumerate(kinds)}
    return msgspec.defstruct("Record", fields, rename=names, forbid_unknown_fields=forbids_others, gc=False)


def list_decoder(struct: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(list[struct], float_hook=exact_json.JsonFloat)
