"""The `file` connector, which decides which files have to be loaded and reads them in order of their names."""

import hashlib
import re
from collections import Counter
from collections.abc import Generator, Iterator
from dataclasses import asdict, dataclass, replace
from functools import partial

from ingest_pipelines.connectors.file.batch import Detected, EmptyFileError, Expected
from ingest_pipelines.connectors.file.content import CHUNK
from ingest_pipelines.connectors.file.locations import ListedFile, OpenedFile, listing
from ingest_pipelines.connectors.file.manifest import Entry, Manifest, content_id, has_version, size_hash_of
from ingest_pipelines.connectors.file.reader import read
from ingest_pipelines.connectors.file.settings import File
from ingest_pipelines.domain import Order, Page, Window
from ingest_pipelines.errors import ResumeExpiredError, UpstreamError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.source import Source, fingerprint

_EMPTY = "An empty file among others holds no records, and is not a failed export."


@dataclass(frozen=True)
class _Bookmark:
    """The file in which a sweep stopped, and the position in it."""

    mark: str = ""
    content: str = ""
    member: int = 0
    position: int = 0

    def __str__(self) -> str:
        return f"{self.mark} {self.content} {self.member} {self.position}"


class FileConnector:
    def __init__(self, source: Source, upstream: File, order: Order = "unordered") -> None:
        source.require_variables()
        self._source, self._file, self._expected = source, upstream, Expected.of(source)
        hashed = {name: value for name, value in asdict(self._expected).items() if name != "limits"}
        self._settings_hash = fingerprint([upstream.parsing_identity(), hashed])
        self._is_full_listing = source.settings.mode == "merge" and upstream.capabilities().lists_everything
        self.detected: dict[Detected, None] = {}
        """What was detected about the files read so far, as an ordered set."""

    def pages(self, window: Window, resume: str | None, deadline: Deadline) -> Iterator[Page]:
        manifest, bookmark = self._restore(window, resume)
        previous = Manifest(window.previous_token or window.token, self._settings_hash)
        replaces = self._source.settings.mode == "replace"
        with listing(self._source, self._file, manifest.etag, deadline) as files:
            last = files[-1]
            if last.is_unchanged or (replaces and not resume and manifest.is_exactly([file.mark for file in files])):
                yield Page(done=True, token=manifest.final_token(last.etag), as_of=last.as_of, unchanged=replaces)
                return
            if self._source.reads_whole and not resume:
                manifest.set_entries([])
                manifest.counts_copies = True
            loaded = yield from self._find_loaded(files, manifest, bookmark, deadline)
            for index, file in enumerate(files):
                if index in loaded:
                    continue
                with file.open() as opened:
                    is_bookmarked = opened.mark == bookmark.mark and has_version(opened.mark)
                    content = bookmark.content if is_bookmarked else _hash_content(opened, file.name, deadline)
                    if self._must_load(content, loaded.get(index - 1), manifest):
                        if bookmark.content not in ("", content):
                            break
                        start, bookmark = replace(bookmark, mark=opened.mark, content=content), _Bookmark()
                        yield from self._load(file, opened, start, manifest, previous, deadline)
                    loaded[index] = Entry(opened.mark, content)
                    manifest.add(loaded[index])
                if file is not last:
                    yield _with_state(Page(as_of=file.as_of), manifest, bookmark)
            if bookmark.content:
                raise ResumeExpiredError("The files have changed since one of them was half read.")
            yield Page(done=True, token=manifest.final_token(last.etag), as_of=last.as_of)

    def _restore(self, window: Window, resume: str | None) -> tuple[Manifest, _Bookmark]:
        if resume is None:
            return Manifest(window.token, self._settings_hash), _Bookmark()
        if not (found := re.fullmatch(rf"(\S*) (\S*) (\d+) (\d+) ({self._settings_hash}:\S*)", resume)):
            raise ResumeExpiredError("The stored resume token is from other settings.")
        return Manifest(found[5], self._settings_hash), _Bookmark(found[1], found[2], int(found[3]), int(found[4]))

    def _find_loaded(
        self, files: list[ListedFile], manifest: Manifest, bookmark: _Bookmark, deadline: Deadline
    ) -> Generator[Page, None, dict[int, Entry]]:
        """Return the files that need no loading, by index, and remove all others from the manifest.

        A file that was touched or renamed is recognised by its content. The pages save that work as it proceeds.
        """
        loaded, missing = manifest.match([file.mark for file in files])
        sizes, contents = {size_hash_of(entry.mark) for entry in missing}, Counter(entry.content for entry in missing)
        for index, file in enumerate(files):
            if index in loaded or size_hash_of(file.mark) not in sizes:
                continue
            with file.open() as opened:
                found = Entry(opened.mark, _hash_content(opened, file.name, deadline))
            if contents[found.content]:
                contents[found.content] -= 1
                missing.remove(next(entry for entry in missing if entry.content == found.content))
                loaded[index] = found
                if has_version(found.mark):
                    manifest.set_entries([*loaded.values(), *missing])
                    yield _with_state(Page(as_of=file.as_of), manifest, bookmark)
        # A missing entry counts as a change only if no loaded file has its content.
        has_changed = bool({entry.content for entry in missing} - {entry.content for entry in loaded.values()})
        if missing and self._source.reads_whole:
            raise ResumeExpiredError("A file has changed since it was read, and the rest has not been read yet.")
        if self._source.settings.mode != "append" and (has_changed or not self._source.settings.cursor):
            # The later file wins when two have the same key, so all files after the first changed one are loaded again.
            first_to_load = next((index for index in range(len(files)) if index not in loaded), len(files))
            if first_to_load < max(loaded, default=0) and self._source.reads_whole:
                raise ResumeExpiredError("A file has appeared among those that were already read.")
            loaded = {index: entry for index, entry in loaded.items() if index < first_to_load}
        manifest.set_entries(loaded.values())
        return loaded

    def _must_load(self, content: str, preceding: Entry | None, manifest: Manifest) -> bool:
        """Return False for a copy of another file, if loading it could not change the table."""
        if self._source.reads_whole:
            return True
        if self._source.settings.cursor or self._source.settings.mode == "append":
            return not manifest.has_loaded(content)
        return preceding is None or preceding.content != content

    def _load(
        self,
        file: ListedFile,
        opened: OpenedFile,
        start: _Bookmark,
        manifest: Manifest,
        previous: Manifest,
        deadline: Deadline,
    ) -> Iterator[Page]:
        """Yield one file's pages. `previous` is the manifest as it was before this sweep."""
        name, after = self._source.secrets.hide(file.name), (start.member, start.position)
        begins_listing = self._is_full_listing and after == (0, 0)
        needs_line_break = (
            self._file.final_line_break == "as_before"
            and previous.end_in_line_breaks
            and not previous.has_loaded(start.content)
        )
        try:
            for batch in read(opened.stream, name, self._file, self._expected, deadline, after, file.charset):
                self.detected[batch.detected] = None
                opened.check()
                if (is_line_break := batch.detected.ends_in_line_break) is not None:
                    if needs_line_break and not is_line_break:
                        raise _cut_short(name)
                    manifest.note_ending(is_line_break=is_line_break)
                page = Page(
                    records=batch.records,
                    rejects=batch.rejects,
                    skipped=batch.skipped,
                    header=batch.header,
                    types=batch.types,
                    assumptions=batch.assumptions,
                    place=name,
                    listing=f"{start.content} {batch.member}",  # a later file's record replaces an earlier one's
                    as_of=file.as_of,
                    begins_full_listing=begins_listing,
                )
                begins_listing = False
                yield _with_state(page, manifest, replace(start, member=batch.member, position=batch.position))
        except UpstreamError as error:
            opened.check()  # if the file has changed, that is the real cause of the error
            if self._file.names_one_file or not isinstance(error, EmptyFileError) or error.name != name:
                raise
            yield _with_state(Page(assumptions=[_EMPTY]), manifest, _Bookmark())
        opened.check()
        if begins_listing:  # the file has no records
            yield _with_state(Page(as_of=file.as_of, begins_full_listing=True), manifest, start)


def _cut_short(name: str) -> UpstreamError:
    return UpstreamError(
        f"{name} does not end in a line break, as every earlier export did, so it seems to be cut short. Export or "
        "copy it again. If it is whole, add a line break at its end, or set file.final_line_break to optional.",
        code="file_damaged",
    )


def _with_state(page: Page, manifest: Manifest, bookmark: _Bookmark) -> Page:
    """Add the tokens to a page.

    The resume token holds the manifest too, because a resumed window comes with the token that it began with.
    Pages are marked as unordered, so that files are read to their end whatever times they hold.
    """
    return replace(page, resume=f"{bookmark} {manifest.token}", token=manifest.token, order="unordered")


def _hash_content(opened: OpenedFile, name: str, deadline: Deadline) -> str:
    digest = hashlib.sha256()
    opened.stream.seek(0)
    for chunk in iter(partial(opened.stream.read, CHUNK), b""):
        deadline.check(f"reading {name}")
        digest.update(chunk)
    opened.check()
    return content_id(digest.digest())
