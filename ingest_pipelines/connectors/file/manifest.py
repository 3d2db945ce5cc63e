"""The record of which files are loaded. Every commit stores it as a token, so a file takes only 20 characters.

A file is recorded by its *mark*, which is computed from a listing without opening the file, and by a hash of its
*content*. The token is `SETTINGS_HASH:ENTRIES`, then any flags, then a space and the ETag if there is one.
"""

import hashlib
import re
from base64 import urlsafe_b64encode
from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple

_SIZE_LENGTH, _MARK_LENGTH, _CONTENT_LENGTH = 2, 10, 10
_ENTRY = re.compile(f"(.{{{_MARK_LENGTH}}})(.{{{_CONTENT_LENGTH}}})")
_LINE_BREAK_FLAGS = {None: "", True: "$", False: "!"}
_COPIES_FLAG = "+"


class Entry(NamedTuple):
    mark: str
    content: str


def _abbreviate(digest: bytes, length: int) -> str:
    return urlsafe_b64encode(digest).decode()[:length]


def content_id(sha256: bytes) -> str:
    return _abbreviate(sha256, _CONTENT_LENGTH)


def mark_of(size: int, version: object) -> str:
    """Return a file's mark. It starts with a hash of the size, which stays the same after a rename or a touch."""
    size_hash = _abbreviate(hashlib.sha256(b"%d" % size).digest(), _SIZE_LENGTH)
    if version is None:
        return size_hash.ljust(_MARK_LENGTH, ".")
    version_hash = hashlib.sha256(ascii((size, version)).encode()).digest()
    return size_hash + _abbreviate(version_hash, _MARK_LENGTH - _SIZE_LENGTH)


def has_version(mark: str) -> bool:
    """Return whether the mark changes whenever the file does. If not, only reading the file shows a change."""
    return not mark.endswith(".")


def size_hash_of(mark: str) -> str:
    return mark[:_SIZE_LENGTH]


class Manifest:
    """The files that were loaded under the settings with `settings_hash`. A token from other settings is ignored."""

    def __init__(self, token: str | None, settings_hash: str) -> None:
        self._settings_hash = settings_hash
        found = re.fullmatch(rf"{settings_hash}:([\w.-]*)(\S*) ?(.*)", token or "")
        entries, flags, etag = found.groups() if found else ("", "", "")
        self.etag = etag
        """The ETag of a download that was loaded to its end."""
        self.end_in_line_breaks = {flag: state for state, flag in _LINE_BREAK_FLAGS.items()}[flags.strip(_COPIES_FLAG)]
        """Whether every plain CSV file so far has ended in a line break. It is None until one has been read."""
        self.counts_copies = _COPIES_FLAG in flags
        """Whether files with equal content were each loaded. Before store format 3, only the first of them was."""
        self.set_entries(map(Entry._make, _ENTRY.findall(entries)))

    def set_entries(self, entries: Iterable[Entry]) -> None:
        self.entries = list(entries)
        self._contents = {entry.content for entry in self.entries}
        self._encoded = "".join(map("".join, self.entries))

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        self._contents.add(entry.content)
        self._encoded += entry.mark + entry.content

    @property
    def token(self) -> str:
        flags = _LINE_BREAK_FLAGS[self.end_in_line_breaks] + _COPIES_FLAG * self.counts_copies
        return f"{self._settings_hash}:{self._encoded}{flags}"

    def final_token(self, etag: str) -> str:
        return f"{self.token} {etag}".rstrip()

    def has_loaded(self, content: str) -> bool:
        return content in self._contents

    def note_ending(self, *, is_line_break: bool) -> None:
        self.end_in_line_breaks = is_line_break and self.end_in_line_breaks is not False

    def is_exactly(self, marks: Sequence[str]) -> bool:
        """Return whether each of these files was loaded as it is now, and no other file was."""
        if len(self._contents) < len(self.entries) and not self.counts_copies:
            return False
        return sorted(entry.mark for entry in self.entries) == sorted(marks) and all(map(has_version, marks))

    def match(self, marks: Sequence[str]) -> tuple[dict[int, Entry], list[Entry]]:
        """Return the entries of the unchanged files by their index in `marks`, and the entries that are left over."""
        unmatched = defaultdict[str, deque[Entry]](deque)
        for entry in self.entries:
            unmatched[entry.mark].append(entry)
        matched = {
            index: unmatched[mark].popleft()
            for index, mark in enumerate(marks)
            if has_version(mark) and unmatched[mark]
        }
        return matched, [entry for entries in unmatched.values() for entry in entries]
