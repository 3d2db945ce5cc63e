"""Decoding bytes as text, by the same rules for files, responses and a project's own definitions."""

import codecs
import json

_LEGACY = [*(f"cp{page}" for page in (*range(1250, 1258), 850, 932, 949, 950)), "gb18030", "mac_roman"]


def known_encoding(sample: bytes, stated: str | None = None) -> str | None:
    """Return the encoding of a byte-order mark, or else the `stated` one if it can read the bytes, or else UTF-8.

    UTF-8 with a few invalid bytes is still UTF-8. A stated Latin-1 comes last, because servers state it by default.
    """
    if (marked := json.detect_encoding(sample)) != "utf-8":
        return marked
    stated = stated and codecs.lookup(stated).name
    if stated and stated != "iso8859-1" and "\ufffd" not in sample.decode(stated, "replace"):
        return stated
    valid = sample.decode(errors="ignore")
    letters, stray_bytes = len(valid) - len(valid.encode("ascii", "ignore")), len(sample) - len(valid.encode())
    return "utf-8" if letters >= stray_bytes else None if stated in ("utf-8", "ascii") else stated


def guessed_encoding(sample: bytes) -> str | None:
    """Return chardet's guess for text that is not Unicode."""
    import chardet

    name = chardet.detect(sample, include_encodings=_LEGACY, prefer_superset=True)["encoding"]
    return codecs.lookup(name).name if name else None


def decode(data: bytes, stated: str | None = None, errors: str = "surrogateescape") -> str:
    """Decode without guessing. By default an invalid byte becomes a surrogate, so only its record is rejected."""
    return data.decode(known_encoding(data, stated) or "utf-8", errors)
