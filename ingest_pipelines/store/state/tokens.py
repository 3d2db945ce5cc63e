"""Store long cursor tokens, such as a folder's list of files, without repeating them for each revision.

A token is split into content-defined chunks, so one that gains or loses an entry shares all its other chunks.
"""

import hashlib
import zlib
from collections.abc import Collection, Iterator
from dataclasses import replace

import sqlalchemy as sa

from ingest_pipelines.domain import Cursor
from ingest_pipelines.store.lifecycle import delete, keep, lifecycle
from ingest_pipelines.store.repository import Repository, table
from ingest_pipelines.store.state.nodes import NodeRef

LONGEST_INLINE = 1024
_WINDOW, _SHORTEST_CHUNK, _USUAL_CHUNK = 16, 256, 1024

chunks = table(
    "token_chunks",
    sa.Column("source", NodeRef, primary_key=True),
    sa.Column("digest", sa.Text, primary_key=True),
    sa.Column("text", sa.Text, nullable=False),
)
lifecycle(
    chunks, drop=delete, reset=keep, rewind=keep, erase=keep, prune=keep
)  # `Revisions.prune` removes unused ones.


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _cut(token: str) -> Iterator[str]:
    start = 0
    for end in range(_SHORTEST_CHUNK, len(token)):
        if end - start >= _SHORTEST_CHUNK and not zlib.crc32(token[end - _WINDOW : end].encode()) % _USUAL_CHUNK:
            yield token[start:end]
            start = end
    yield token[start:]


def abridged(cursor: Cursor) -> Cursor:
    """Return the cursor with a long token summarized. This is for run records, which are never resumed from."""
    if cursor.token and len(cursor.token) > LONGEST_INLINE:
        return replace(cursor, token=f"{len(cursor.token)} characters, SHA-256 {_digest(cursor.token)}")
    return cursor


class Tokens(Repository):
    def keep(self, source: str, cursor: Cursor) -> Cursor:
        """Store a long token's chunks, and return the cursor with their digests in place of the token."""
        if not cursor.token or len(cursor.token) <= LONGEST_INLINE:
            return cursor
        texts = list(_cut(cursor.token))
        digests, known = tuple(map(_digest, texts)), self._digests(source)
        new = {digest: text for digest, text in zip(digests, texts, strict=True) if digest not in known}
        self._put_all(chunks, [{"source": source, "digest": digest, "text": text} for digest, text in new.items()])
        return replace(cursor, token=None, token_chunks=digests)

    def restored(self, source: str, cursor: Cursor) -> Cursor:
        if not cursor.token_chunks:
            return cursor
        texts = dict(self._db.execute(sa.select(chunks.c.digest, chunks.c.text).filter_by(source=source)).all())
        return replace(cursor, token="".join(texts[digest] for digest in cursor.token_chunks), token_chunks=())

    def prune(self, source: str, cursors: Collection[Cursor]) -> None:
        """Delete the chunks that none of these cursors uses."""
        if unused := self._digests(source).difference(*(cursor.token_chunks for cursor in cursors)):
            delete = chunks.delete().where(chunks.c.source == source, chunks.c.digest == sa.bindparam("unused"))
            self._write(delete, [{"unused": digest} for digest in unused])

    def _digests(self, source: str) -> set[str]:
        return set(self._db.execute(sa.select(chunks.c.digest).filter_by(source=source)).scalars())
