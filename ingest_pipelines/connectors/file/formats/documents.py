"""Reading JSON Lines and JSON documents, one record at a time."""

import io
import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from ingest_pipelines.connectors.file.batch import BATCH_CHARACTERS, BATCH_RECORDS, Expected, FileBatch
from ingest_pipelines.connectors.file.settings import Dialect
from ingest_pipelines.connectors.file.text import Lines, Text
from ingest_pipelines.connectors.keyed_records import with_key
from ingest_pipelines.domain import Reject, exact_json
from ingest_pipelines.domain.json_records import JsonRecords, is_utf8
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.spec.fields import dig, likeness

REMARK = r"(?://|```)[^\r\n]*"
"""A comment, or the fence around text that was copied from a page."""
_BETWEEN = re.compile(rf"(?:[\s\ufeff]+|{REMARK})*")
_MARGIN = 64
"""A value that ends or fails this near the end of what has been read may go on beyond it."""
_DECODER = json.JSONDecoder(parse_float=exact_json.JsonFloat, strict=False)


def json_lines(text: Text, position: int) -> Iterator[FileBatch]:
    for lines in _utf8_lines(text, position) if text.encoding == "utf-8" else _text_lines(text, position):
        start, position = position + 1, position + len(lines)
        if records := JsonRecords.of_lines(lines):
            yield FileBatch(records, range(start, position + 1), position)
        else:
            yield _line_by_line(lines, start, text.content.name)


def _text_lines(text: Text, skip: int) -> Iterator[Sequence[str | bytes]]:
    with text.open(skip) as stream:
        yield from iter(Lines(stream).batch, [])


def _utf8_lines(text: Text, skip: int) -> Iterator[Sequence[str | bytes]]:
    """Yield the same lines as `_text_lines`, but as bytes where they are valid. Decoding them would be wasted work."""
    with text.open() as stream:
        rest = b""
        while data := rest + (more := stream.buffer.read(max(BATCH_CHARACTERS, len(rest)))):
            whole = data.splitlines(keepends=True)
            rest = whole.pop() if more else b""
            is_valid = is_utf8(data[: len(data) - len(rest)])
            for at in range(skip, len(whole), BATCH_RECORDS):
                lines = whole[at : at + BATCH_RECORDS]
                yield lines if is_valid else [line.decode(errors="surrogateescape") for line in lines]
            skip = max(0, skip - len(whole))


def _line_by_line(lines: Sequence[str | bytes], start: int, name: str) -> FileBatch:
    """Read lines of which some are blank, decorated or broken."""
    texts, numbers, rejects = [], [], []
    for number, given in enumerate(lines, start):
        if _BETWEEN.fullmatch(line := given if isinstance(given, str) else given.decode()):
            continue
        try:
            if not JsonRecords.of_lines([text := line.strip("\ufeff\x1e \t\r\n").removesuffix(",")]):
                exact_json.decode(text)  # this accepts more, and says what is wrong with the rest
            texts.append(text)
            numbers.append(number)
        except ValueError as error:
            if line.startswith("{") and not line.endswith(("\n", "\r", "}")):
                raise _cut_short(f"{name}:{number}") from None
            reason = f"the line is not JSON: {getattr(error, 'msg', error)}"
            rejects.append(Reject(line.rstrip("\r\n"), reason, f"{name}:{number}"))
    records = JsonRecords.of_lines(texts) or list(map(exact_json.decode, texts))
    return FileBatch(records, numbers, start + len(lines) - 1, rejects)


def _cut_short(place: str) -> UpstreamError:
    return UpstreamError(f"{place}: the JSON is cut short. Export or copy the file again.", code="file_damaged")


def json_records(text: Text, dialect: Dialect, expected: Expected, position: int) -> Iterator[FileBatch]:
    with text.open(by_lines=False) as stream:
        walk = _Walk(stream, text.content.name, dialect.keyed_by, expected.limits.record_length)
        records, lines, began = [], [], 0
        for number, (line, record) in enumerate(walk.documents(dialect.records, expected), 1):
            if number <= position:
                continue
            records.append(record)
            lines.append(line)
            if len(records) == BATCH_RECORDS or walk.read - began > 4 * BATCH_CHARACTERS:
                yield FileBatch(records, lines, number)
                records, lines, began = [], [], walk.read
        if records:
            yield FileBatch(records, lines, number)


class _Walk:
    """Steps through the brackets around the records, and leaves each value to the standard library's decoder."""

    def __init__(self, stream: io.TextIOWrapper, name: str, keyed_by: str | None, longest_value: int) -> None:
        self._longest_value = longest_value
        self._stream, self._name, self._keyed_by = stream, name, keyed_by
        self._text, self._at, self._ended = "", 0, False
        self._line, self._counted = 1, 0
        self.read = 0

    def documents(self, path: str | None, expected: Expected) -> Iterator[tuple[int, Any]]:
        while sign := self._peek():
            if path:
                yield from self._descend(path.split("."), path)
            elif sign == "[" or self._keyed_by:
                yield from self._descend([], "its top")
            else:
                yield self._line_at(self._at), self._lone_record(expected)

    def _lone_record(self, expected: Expected) -> Any:
        """Read an object outside any list. Without the key it is no record, but a wrapper or an error message."""
        value = self._value()
        lists = list(_lists_in(value))
        if isinstance(value, dict) and (_has_key(value, expected) if expected.key else not lists):
            return value
        advice = f"Set file.records to {' or '.join(lists[:5])}." if lists else "Check file.path and the key."
        raise UpstreamError(
            f"{self._name} is not a list of records, nor a record with the key. {advice}", code="file_setting"
        )

    def _descend(self, parts: list[str], path: str) -> Iterator[tuple[int, Any]]:
        sign, found, seen = self._peek(), False, []
        if not parts and sign == "[":
            yield from self._items()
            return
        if not parts and sign == "{" and self._keyed_by:
            for _ in self._members("}"):
                key = self._field_name()
                yield self._line_at(self._at), with_key(self._value(), self._keyed_by, key, self._name)
            return
        if parts and sign in ("{", "["):
            for index, _ in enumerate(self._members("}" if sign == "{" else "]")):
                name = self._field_name() if sign == "{" else str(index)
                depths = (n for n in range(len(parts), 0, -1) if likeness(".".join(parts[:n]), [name]))
                if not found and (depth := next(depths, 0)):
                    found = True
                    yield from self._descend(parts[depth:], path)
                else:
                    seen.append(name)
                    self._skip()
        if not sign:
            raise self._broken("", self._at)
        if not found:
            there = f" It has {', '.join(seen[:10])} there." if seen else ""
            raise UpstreamError(f"{self._name} has no list at {path}.{there} Check file.records.", code="file_setting")

    def _field_name(self) -> str:
        if self._peek() != '"':
            raise self._broken("Expecting a name in double quotes", self._at)
        name = self._value()
        if self._peek() != ":":
            raise self._broken("Expecting ':'", self._at)
        self._at += 1
        return str(name)

    def _skip(self) -> None:
        if self._peek() == "[":
            for _ in self._items():
                pass
        else:
            self._value()

    def _items(self) -> Iterator[tuple[int, Any]]:
        for _ in self._members("]"):
            yield self._line_at(self._at), self._value()

    def _members(self, closer: str) -> Iterator[None]:
        """Yield at each member of the list or object that opens here, so that the caller can read it."""
        self._at += 1
        while self._peek() != closer:
            yield None
            if (sign := self._peek()) == ",":
                self._at += 1
            elif sign != closer:
                raise self._broken(f"Expecting ',' or '{closer}'", self._at)
        self._at += 1

    def _peek(self) -> str:
        """Skip spaces and comments, and return the next character, or an empty string at the end."""
        while True:
            gap = _BETWEEN.match(self._text, self._at)
            end = gap.end() if gap else self._at
            if self._ended or end + _MARGIN < len(self._text):
                self._at = end
                return self._text[end : end + 1]
            self._read_more()

    def _value(self) -> Any:
        self._peek()
        while True:
            try:
                value, end = _DECODER.raw_decode(self._text, self._at)
                if self._ended or end + _MARGIN < len(self._text):
                    self._at = end
                    return value
            except json.JSONDecodeError as error:
                is_open = error.msg.startswith("Unterminated")
                if self._ended or not (is_open or error.pos + _MARGIN >= len(self._text)):
                    raise self._broken(error.msg, len(self._text) if is_open else error.pos) from None
            except (RecursionError, ValueError, ArithmeticError):
                raise self._broken("A value is nested too deeply, or a number is too long", self._at) from None
            self._read_more()

    def _read_more(self) -> None:
        line, kept = self._line_at(self._at), self._text[self._at :]
        if len(kept) > self._longest_value:
            problem = f"one JSON value is over {self._longest_value >> 20} MB"
            raise UpstreamError(
                f"{self._name}:{line}: {problem}. If it holds the records, set file.records.", code="file_setting"
            )
        more = self._stream.read(max(BATCH_CHARACTERS, len(kept)))
        self._text, self._at, self._counted, self._ended = kept + more, 0, 0, not more
        self.read += len(more)

    def _line_at(self, at: int) -> int:
        self._line += self._text.count("\n", self._counted, at)
        self._counted = at
        return self._line

    def _broken(self, problem: str, at: int) -> UpstreamError:
        place = f"{self._name}:{self._line_at(at)}"
        if self._ended and re.fullmatch(r"[\w.+\\-]*\s*", self._text[at:]):
            return _cut_short(place)
        if self._text[at : at + 1] in ("}", "]") and self._text[:at].rstrip().endswith(","):
            problem = "A comma follows the last item"
        return UpstreamError(
            f"{place}: this is not valid JSON. {problem}. Fix the file, or export it again.", code="file_damaged"
        )


def _has_key(record: dict[str, Any], expected: Expected) -> bool:
    try:
        dig(record, expected.key[0])
    except KeyError:
        return False
    return True


def _lists_in(value: Any, depth: int = 4) -> Iterator[str]:
    for name, item in value.items() if isinstance(value, dict) and depth else ():
        if isinstance(item, list) and all(isinstance(first, dict) for first in item[:1]):
            yield name
        yield from (f"{name}.{path}" for path in _lists_in(item, depth - 1))
