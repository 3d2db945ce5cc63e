"""Bytes as text, with one order of precedence for files, responses and a project's own definitions."""

import codecs
import json

_LEGACY = [*(f"cp{page}" for page in (*range(1250, 1258), 850, 932, 949, 950)), "gb18030", "mac_roman"]
_WESTERN = "cp1252"
_LEAST_CONFIDENCE = 0.2


def known_encoding(sample: bytes, declared: str | None = None) -> str | None:
    """What a byte-order mark says; then UTF-8, which no older encoding is by chance; then what was declared."""
    if (marked := json.detect_encoding(sample)) != "utf-8":
        return marked
    if declared and codecs.lookup(declared).name.startswith(("utf", "iso2022")):
        return declared
    valid = sample.decode(errors="ignore")
    letters, stray_bytes = len(valid) - len(valid.encode("ascii", "ignore")), len(sample) - len(valid.encode())
    return "utf-8" if letters >= stray_bytes else declared


def guessed_encoding(sample: bytes) -> str | None:
    """For text that is not Unicode. A few words prove nothing, unless they also read the same in Western Windows."""
    import chardet

    guess = chardet.detect(sample, include_encodings=_LEGACY, prefer_superset=True)
    if not (name := guess["encoding"]):
        return None
    if sample.decode(name, "replace") == sample.decode(_WESTERN, "replace"):
        return _WESTERN
    return codecs.lookup(name).name if guess["confidence"] >= _LEAST_CONFIDENCE else None


def decode(data: bytes, declared: str | None = None, errors: str = "surrogateescape") -> str:
    """It never guesses. By default a stray byte is kept as a surrogate, so that only its record is turned down."""
    return data.decode(known_encoding(data, declared) or "utf-8", errors)
