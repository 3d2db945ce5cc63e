"""Reads response bodies up to a limit. httpx inflates whole chunks, so a compression bomb would fill the memory."""

import zlib
from collections.abc import Iterable, Iterator
from typing import IO

import httpx

ENCODINGS = "gzip, deflate"
_STEP = 2**20


def _decompressed(response: httpx.Response) -> Iterable[bytes]:
    chunks: Iterable[bytes] = response.iter_raw()
    for encoding in reversed(response.headers.get("content-encoding", "").lower().split(",")[:3]):
        if encoding.strip() in ("gzip", "x-gzip", "deflate"):
            chunks = _inflate(chunks)
    return chunks


def save_body(response: httpx.Response, file: IO[bytes]) -> None:
    """Write the body to `file`, replacing anything that an earlier attempt left there."""
    file.seek(0)
    file.truncate()
    for chunk in _decompressed(response):
        file.write(chunk)


def read_body(response: httpx.Response, limit: int) -> bytes:
    """Return the decompressed body. Reading stops just past `limit`, so a result longer than that is incomplete."""
    kept, size = [], 0
    for chunk in _decompressed(response):
        kept.append(chunk)
        size += len(chunk)
        if size > limit:
            break
    return b"".join(kept)


def _inflate(chunks: Iterable[bytes]) -> Iterator[bytes]:
    stream = None
    for data in chunks:
        while data:
            if stream is None or stream.eof:  # gzip members may follow one another
                # Some servers send deflate without the zlib header that the name promises.
                has_header = data[0] == 0x1F or data[0] & 0x0F == 8
                stream = zlib.decompressobj(zlib.MAX_WBITS | 32 if has_header else -zlib.MAX_WBITS)
            try:
                yield stream.decompress(data, _STEP)
            except zlib.error:
                raise httpx.DecodingError("the compressed body is damaged") from None
            data = stream.unused_data if stream.eof else stream.unconsumed_tail
    if stream is not None and not stream.eof:
        yield stream.flush()
        if not stream.eof:
            raise httpx.DecodingError("the compressed body was cut short")
