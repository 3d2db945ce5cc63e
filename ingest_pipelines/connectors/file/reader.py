"""Reading a binary stream as batches of records, whatever its compression, format and dialect."""

import csv
import re
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import IO

from ingest_pipelines.connectors.file.batch import Batches, EmptyFileError, Expected, FileBatch, TooManyColumnsError
from ingest_pipelines.connectors.file.content import Content, unpack
from ingest_pipelines.connectors.file.formats.delimited import Delimited
from ingest_pipelines.connectors.file.formats.documents import REMARK, json_lines, json_records
from ingest_pipelines.connectors.file.formats.parquet import parquet_records
from ingest_pipelines.connectors.file.formats.workbook import Workbook
from ingest_pipelines.connectors.file.locale_parser import LocaleParser
from ingest_pipelines.connectors.file.settings import Dialect, Format
from ingest_pipelines.connectors.file.table.grid import Grid
from ingest_pipelines.connectors.file.text import Text
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.runtime.temporary import temporary_file

_LEAD = re.compile(rf"(?:\s+|{REMARK})*")
_ROWS_FOR_WIDTH = 20
_NAMED = re.compile(r"\.(json|jsonl|ndjson)(\.(gz|bz2|xz|zst|zip))?$", re.I)


def read(
    stream: IO[bytes],
    name: str,
    dialect: Dialect | None = None,
    expected: Expected = Expected(),  # noqa: B008 - it is frozen
    deadline: Deadline | None = None,
    after: tuple[int, int] = (0, 0),
    charset: str | None = None,
) -> Iterator[FileBatch]:
    """Yield the records in `stream`, from its start or `after` a batch's `member` and `position`.

    `name` is used in messages and dead letters, and `charset` is the encoding that an HTTP response stated.
    A file that cannot be read whole raises `UpstreamError`.
    """
    with ExitStack() as held:
        if not stream.seekable():
            original, stream = stream, held.enter_context(temporary_file())
            shutil.copyfileobj(original, stream)
        for member, content in enumerate(unpack(Content(stream, name, deadline or Deadline()))):
            if member >= after[0]:
                position = after[1] if member == after[0] else 0
                for batch in _read_one(content, dialect or Dialect(), expected, position, charset):
                    yield replace(batch, member=member)


def _read_one(
    content: Content, dialect: Dialect, expected: Expected, position: int, charset: str | None
) -> Iterator[FileBatch]:
    def localized(batches: Batches, usual_mark: str | None) -> Iterator[FileBatch]:
        return LocaleParser(batches, content.name, dialect, expected, usual_mark).batches(position)

    magic = content.head(5)

    if re.match(rb"PAR1[^ -~]", magic):
        with content.at_random() as whole:
            yield from localized(partial(parquet_records, whole, expected.limits.columns), "point")
        return
    if magic.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):  # any other archive has been unpacked
        yield from localized(Workbook(content, dialect, expected).batches, None)
        return
    text = Text.of(content, dialect.encoding, charset, expected.limits.record_length)
    head, ends_in_line_break = text.head(), None
    match _text_format(head, content.name, dialect):
        case "json":
            batches = localized(partial(json_records, text, dialect, expected), "point")
        case "jsonl":
            batches = localized(partial(json_lines, text), "point")
        case _:
            ends_in_line_break = None if content.is_packed else text.ends_in_line_break()
            grid = Delimited(text, head, dialect, expected)
            _check_width(text, grid.separator, dialect, expected.limits.columns)
            table = Grid(grid.blocks, content.name, expected, dialect, grid.prose)
            batches = localized(table.batches, "point" if grid.separator == "," and len(table.names) > 1 else None)
    for batch in batches:
        detected = replace(
            batch.detected,
            encoding=None if text.is_ascii else text.encoding,
            is_guessed=text.is_guessed,
            ends_in_line_break=ends_in_line_break,
        )
        yield replace(batch, assumptions=[*batch.assumptions, *text.assumptions], detected=detected)


def _check_width(text: Text, separator: str, dialect: Dialect, limit: int | None) -> None:
    """Refuse a table whose first rows are mostly far too wide, before any time is spent on finding its header.

    The exact limit is enforced when the records are stored.
    """
    if limit is None:
        return
    with text.open((dialect.header_line or 1) - 1) as stream, suppress(csv.Error):  # reading the table reports it
        rows = islice(filter(None, csv.reader(stream, delimiter=separator)), _ROWS_FOR_WIDTH)
        too_wide = [sum(map(bool, map(str.strip, row))) > 2 * limit for row in rows]
        if 2 * sum(too_wide) > len(too_wide):
            raise TooManyColumnsError(text.content.name, limit)


def _text_format(head: str, name: str, dialect: Dialect) -> Format:
    """Decide the format from the content. The file's name counts only where the content is ambiguous."""
    body = _LEAD.sub("", head, 1)
    if not head.strip():
        raise EmptyFileError(name)
    if dialect.format in ("parquet", "xlsx"):
        raise UpstreamError(
            f"{name} is text, not {dialect.format}. Check the file, or remove file.format.", code="file_setting"
        )
    if re.match(r"<(!doctype|html|head|body|\?xml)", body, re.I):
        raise UpstreamError(f"{name} is a web page or XML, not a file of records. Check file.path and its credentials.")
    if dialect.format:
        return dialect.format
    suffix = found[1].lower() if (found := _NAMED.search(name)) else ""
    first, *others = [line.rstrip() for line in re.split(r"[\r\n]+", body.rstrip(), maxsplit=20)[:20]]
    if (
        dialect.records
        or dialect.keyed_by
        or re.match(r"\[\s*([\[\]{]|//|$)", body)
        or (suffix == "json" and first.startswith("["))
    ):
        return "json"
    if first.startswith("{") and (len(first) == 1 or first.endswith(("[", "{"))):
        return "json"
    if any(re.fullmatch(r'\{\s*".*\},?', line) for line in others):
        return "jsonl"
    if re.match(r'\{\s*["}]', first) or (suffix and first.startswith("{")):
        return "jsonl" if suffix in ("jsonl", "ndjson") else "json"
    if suffix and not (others and re.search(r"[,;\t|]", first)):  # such as an error message saved in its place
        return "json" if suffix == "json" else "jsonl"
    return "csv"
