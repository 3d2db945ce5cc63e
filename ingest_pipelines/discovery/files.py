"""Drafts the `file` settings: those that the user gave, and those that must not be guessed anew for each file."""

import re
from typing import Any

from ingest_pipelines.connectors.file.connector import FileConnector
from ingest_pipelines.connectors.file.settings import Dialect, File
from ingest_pipelines.connectors.file.table.grid import UNDECIDED_TOTAL
from ingest_pipelines.discovery.draft import Draft
from ingest_pipelines.discovery.sample import Sample, take
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.runtime.deadline import Deadline

_FLAGS = Dialect.model_fields.keys() - {"keyed_by", "short_rows", "leading_zeros"}
_SETTING = re.compile(rf"(?<![\w/.-])file\.({'|'.join(_FLAGS)})\b")


def with_flags(advice: str) -> str:
    """Name the flags of `add` in place of settings, for a user who has no source file to edit yet."""
    return _SETTING.sub(lambda match: f"--{match[1].replace('_', '-')}", advice)


def protect_codes(draft: Draft, sample: Sample) -> None:
    """Keep a guessed integer column from turning a code such as 0077 into 77.

    The sample's last page may hold more records than the types were guessed from. A leading zero there makes
    the column text. One that comes later stops the load.
    """
    columns = draft.settings.get("columns", {})
    integers = [name for name, kind in columns.items() if kind == "integer"]
    if "file" not in draft.settings or not integers:
        return
    for record in (record for page in sample.pages for record in page.records if isinstance(record, dict)):
        columns |= {name: "text" for name in integers if re.fullmatch(r"0[0-9]+", str(record.get(name)))}
    if "integer" in columns.values():
        draft.settings["file"] = draft.settings["file"] | {"leading_zeros": "refuse"}


def look_at_file(draft: Draft, file: dict[str, Any], deadline: Deadline) -> Sample:
    draft.put("file", file, "What is not set here, such as the separator, is detected each time a file is read.")
    source = draft.source()
    upstream = source.upstream
    assert isinstance(upstream, File)
    connector = FileConnector(source, upstream)
    sample = take(source, deadline, connect=lambda *_: connector)
    for reject in (reject for page in sample.pages for reject in page.rejects if reject.reason is UNDECIDED_TOTAL):
        raise UpstreamError(f"{reject.place}: {reject.reason}.")
    if upstream.short_rows is None and any(dialect.has_short_rows for dialect in connector.detected):
        draft.doubts.append(
            "Many rows have fewer cells than the header. Their last ones are taken to be empty. "
            "If others are missing instead, set file.short_rows to reject."
        )
        return look_at_file(draft, file | {"short_rows": "pad"}, deadline)
    detected, has_seen_all = list(connector.detected), sample.is_whole or upstream.names_one_file
    encodings = {dialect.encoding for dialect in detected if dialect.encoding}
    if len(encodings) == 1 and has_seen_all and any(dialect.is_guessed for dialect in detected):
        file["encoding"] = encodings.pop()
        draft.doubts.append(f"The encoding {file['encoding']} is a guess. If letters look wrong, change file.encoding.")
    draft.implies_a_point = {dialect.decimal_mark for dialect in detected} == {"point"}
    if upstream.header_rows is None:
        if {dialect.header_rows for dialect in detected} == {0}:
            file["header_rows"] = 0
            draft.doubts.append("The first row looks like a record. If it is the header, set file.header_rows to 1.")
        elif not upstream.header_line and (labels := next((dialect.doubtful_header for dialect in detected), ())):
            shown = ", ".join(filter(None, labels))[:80]
            if any(record.get(name) == name for record in sample.records for name in labels if name):
                raise UpstreamError(
                    f"The first row, '{shown}', may be the header or a record: one of its values recurs below it. "
                    "Set file.header_rows to 1 if it is the header, or to 0 if it is a record."
                )
            draft.doubts.append(f"Is the row '{shown}' the header? If it is a record, set file.header_rows to 0.")
    return sample
