"""Which contents are loaded, in 20 characters a file, since this is written with every commit."""

import hashlib
import re
from base64 import urlsafe_b64encode

_SIZE, _MARK, _ENTRY = 2, 10, 20


def _short(digest: bytes, length: int) -> str:
    return urlsafe_b64encode(digest).decode()[:length]


def content_id(sha256: bytes) -> str:
    return _short(sha256, _ENTRY - _MARK)


def mark_of(size: int, version: object) -> str:
    """What a listing says of a file. It begins with a trace of the size, which survives a rename or a touch."""
    trace = _short(hashlib.sha256(b"%d" % size).digest(), _SIZE)
    if version is None:
        return trace.ljust(_MARK, ".")  # only reading it can tell
    return trace + _short(hashlib.sha256(ascii((size, version)).encode()).digest(), _MARK - _SIZE)


class Manifest:
    """`settings_hash` is of the settings under which the files were read. Under others, nothing counts as loaded."""

    def __init__(self, token: str | None, settings_hash: str) -> None:
        self._settings_hash = settings_hash
        found = re.fullmatch(rf"{settings_hash}:(\S*) ?(.*)", token or "")
        self.etag = found[2] if found else ""
        """Of a download that was loaded to its end."""
        self._hold(re.findall(f".{{{_ENTRY}}}", found[1]) if found else [])

    def _hold(self, entries: list[str]) -> None:
        self._entries = dict.fromkeys(entries)
        self._marks = {entry[:_MARK] for entry in entries}
        self._contents = {entry[_MARK:] for entry in entries}
        self.token = f"{self._settings_hash}:{''.join(self._entries)}"

    def final_token(self, etag: str) -> str:
        return f"{self.token} {etag}".rstrip()

    def knows(self, mark: str) -> bool:
        return mark in self._marks and not mark.endswith(".")

    def is_of(self, marks: list[str]) -> bool:
        """Whether just these files were loaded, as they are now."""
        return self._marks == set(marks) and all(map(self.knows, marks))

    def has_loaded(self, content: str) -> bool:
        return content in self._contents

    def add(self, mark: str, content: str) -> None:
        if (entry := mark + content) not in self._entries:
            self._entries[entry] = None
            self._marks.add(mark)
            self._contents.add(content)
            self.token += entry

    def may_have_moved(self, marks: list[str]) -> set[str]:
        """Those of the listed `marks` that may be a loaded file under another name or time."""
        settled = set(filter(self.knows, marks))
        sizes = {mark[:_SIZE] for mark in self._marks - settled}
        return {mark for mark in marks if mark not in settled and mark[:_SIZE] in sizes}

    def keep_only(self, marks: list[str], confirmed: set[str]) -> bool:
        """Forget the contents that no file has now, so that a file which goes back to one is loaded again.

        Returns whether there were any.
        """
        settled, before = set(filter(self.knows, marks)), self._contents
        self._hold([entry for entry in self._entries if entry[:_MARK] in settled or entry in confirmed])
        return self._contents != before
