"""Reading the files whose content has not been loaded yet."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from functools import partial

from ingest_pipelines.connectors.file.batch import Detected, EmptyFileError, Expected
from ingest_pipelines.connectors.file.content import CHUNK
from ingest_pipelines.connectors.file.locations import ListedFile, OpenedFile, listing
from ingest_pipelines.connectors.file.manifest import Manifest, content_id
from ingest_pipelines.connectors.file.reader import read
from ingest_pipelines.connectors.file.settings import File
from ingest_pipelines.errors import ResumeExpiredError, UpstreamError
from ingest_pipelines.model import Page, Window
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.source import Source, fingerprint

_EMPTY = "An empty file among others holds no records, and is not a failed export."


@dataclass(frozen=True)
class _Bookmark:
    """Where in which file a sweep stopped."""

    mark: str = ""
    content: str = ""
    member: int = 0
    position: int = 0

    def __str__(self) -> str:
        return f"{self.mark} {self.content} {self.member} {self.position}"


class FileConnector:
    def __init__(self, source: Source, upstream: File) -> None:
        source.require_variables()
        self._source, self._file, self._expected = source, upstream, Expected.of(source)
        self._settings_hash = fingerprint([upstream.fingerprinted(), asdict(self._expected)])
        self.detected: dict[Detected, None] = {}
        """Of the files that it has read."""

    def pages(self, window: Window, resume: str | None, deadline: Deadline) -> Iterator[Page]:
        manifest, bookmark = self._open(window, resume)
        replaces = self._source.settings.mode == "replace"
        with listing(self._source, self._file, manifest.etag, deadline) as files:
            last = files[-1]
            if last.is_unchanged or (replaces and not resume and manifest.is_of([file.mark for file in files])):
                yield Page(done=True, token=manifest.final_token(last.etag), as_of=last.as_of, unchanged=replaces)
                return
            if replaces and not resume:
                manifest = Manifest(None, self._settings_hash)
            yield from self._recognise(files, manifest, bookmark, deadline)
            for file in files:
                if manifest.knows(file.mark):
                    continue
                with file.open() as opened:
                    is_same = opened.mark == bookmark.mark and not opened.mark.endswith(".")
                    content = bookmark.content if is_same else _identify(opened, file.name, deadline)
                    if not manifest.has_loaded(content):
                        if bookmark.content not in ("", content):
                            break
                        start, bookmark = replace(bookmark, mark=opened.mark, content=content), _Bookmark()
                        yield from self._load(file, opened, start, manifest, deadline)
                    manifest.add(opened.mark, content)
                if file is not last:
                    yield _with_state(Page(as_of=file.as_of), manifest, bookmark)
            if bookmark.content:
                raise ResumeExpiredError("The files have changed since one of them was half read.")
            yield Page(done=True, token=manifest.final_token(last.etag), as_of=last.as_of)

    def _open(self, window: Window, resume: str | None) -> tuple[Manifest, _Bookmark]:
        if resume is None:
            return Manifest(window.token, self._settings_hash), _Bookmark()
        if not (found := re.fullmatch(rf"(\S*) (\S*) (\d+) (\d+) ({self._settings_hash}:\S*)", resume)):
            raise ResumeExpiredError("The stored resume token is from other settings.")
        return Manifest(found[5], self._settings_hash), _Bookmark(found[1], found[2], int(found[3]), int(found[4]))

    def _recognise(
        self, files: list[ListedFile], manifest: Manifest, at: _Bookmark, deadline: Deadline
    ) -> Iterator[Page]:
        """Find the loaded files that were touched or renamed, and forget those that are gone."""
        marks = [file.mark for file in files]
        suspects, confirmed = manifest.may_have_moved(marks), set()
        for file in (file for file in files if file.mark in suspects):
            with file.open() as opened:
                content = _identify(opened, file.name, deadline)
            if manifest.has_loaded(content):
                manifest.add(opened.mark, content)
                confirmed.add(opened.mark + content)
                if manifest.knows(opened.mark):
                    yield _with_state(Page(as_of=file.as_of), manifest, at)
        if manifest.keep_only(marks, confirmed) and self._source.reads_whole:
            raise ResumeExpiredError("A file has changed since it was read, and the rest has not been read yet.")

    def _load(
        self, file: ListedFile, opened: OpenedFile, at: _Bookmark, manifest: Manifest, deadline: Deadline
    ) -> Iterator[Page]:
        name = self._source.secrets.hide(file.name)
        try:
            after = (at.member, at.position)
            for batch in read(opened.stream, name, self._file, self._expected, deadline, after, file.charset):
                self.detected[batch.detected] = None
                opened.check()
                page = Page(
                    records=batch.records,
                    rejects=batch.rejects,
                    skipped=batch.skipped,
                    header=batch.header,
                    types=batch.types,
                    assumptions=batch.assumptions,
                    place=name,
                    listing=f"{at.content} {batch.member}",  # a later file's record replaces an earlier one's
                    as_of=file.as_of,
                )
                yield _with_state(page, manifest, replace(at, member=batch.member, position=batch.position))
        except UpstreamError as error:
            opened.check()  # a change explains whatever else went wrong
            if self._file.names_one_file or not isinstance(error, EmptyFileError) or error.name != name:
                raise
            manifest.add(at.mark, at.content)
            yield _with_state(Page(assumptions=[_EMPTY]), manifest, _Bookmark())
        opened.check()


def _with_state(page: Page, manifest: Manifest, bookmark: _Bookmark) -> Page:
    """The manifest is in the resume token too, since a resumed window comes with the token that it began with.

    Files are read to their end whatever times they hold, so no order is relied on.
    """
    return replace(page, resume=f"{bookmark} {manifest.token}", token=manifest.token, order="unordered")


def _identify(opened: OpenedFile, name: str, deadline: Deadline) -> str:
    digest = hashlib.sha256()
    opened.stream.seek(0)
    for chunk in iter(partial(opened.stream.read, CHUNK), b""):
        deadline.check(f"reading {name}")
        digest.update(chunk)
    opened.check()
    return content_id(digest.digest())
