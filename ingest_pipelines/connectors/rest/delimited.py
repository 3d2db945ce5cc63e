"""Reads a CSV response with the file connector's reader."""

import io
from dataclasses import replace
from itertools import chain

from ingest_pipelines.connectors.file import reader
from ingest_pipelines.connectors.file.batch import Expected, FileBatch
from ingest_pipelines.connectors.file.settings import Dialect
from ingest_pipelines.connectors.rest.formats import AGAIN, CHECK, MalformedError
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.spec.source import Source


def read_csv(body: bytes, charset: str | None, source: Source) -> FileBatch:
    expected = Expected.of(source)
    try:
        batches = list(reader.read(io.BytesIO(body), "reply", Dialect(format="csv"), expected, charset=charset))
    except UpstreamError as error:
        raise MalformedError(f"unreadable CSV ({str(error).partition('. ')[0]})", CHECK) from None
    records = [record for batch in batches for record in batch.records]
    rejects = [
        replace(reject, place=reject.place.replace("reply:", "line ")) for batch in batches for reject in batch.rejects
    ]
    # Without this check, any single line of text would be read as a header with no records.
    header = body.lstrip()[:4096].decode(errors="replace").replace("\0", "")
    cells = header.translate(str.maketrans(dict.fromkeys(";\t|\r\n", ","))).split(",")
    is_header = any(map(expected.is_key, cells)) if expected.key else "," in header and body.endswith(b"\n")
    if header.startswith("{") or not (records or is_header):
        raise MalformedError("something other than CSV with the key in its header", CHECK)
    if not body.endswith((b"\n", b"\r")) and any(
        reject.place == f"line {len(body.splitlines())}" for reject in rejects
    ):
        raise MalformedError("CSV that ends in the middle of a row", AGAIN)
    return FileBatch(
        records,
        lines=(),
        position=0,
        rejects=rejects,
        skipped=sum(batch.skipped for batch in batches),
        types={name: kind for batch in batches for name, kind in batch.types.items()},
        assumptions=list(dict.fromkeys(chain.from_iterable(batch.assumptions for batch in batches))),
    )
