"""Bytes as text, with one order of precedence for files, responses and a project's own definitions."""

import codecs
import json

_LEGACY = [*(f"cp{page}" for page in (*range(1250, 1258), 850, 932, 949, 950)), "gb18030", "mac_roman"]
_WESTERN = "cp1252"
_LEAST_CONFIDENCE, _LEAST_LEAD, _LEAST_BYTES = 0.02, 1.5, 16


def known_encoding(sample: bytes, stated: str | None = None) -> str | None:
    """What a byte-order mark says; then what was `stated` with the bytes, if it can read them; then UTF-8.

    Servers state Latin-1 of anything, so that one comes last.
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
    """For text that is not Unicode. None unless Western Windows reads it the same, or one reading is well ahead."""
    import chardet

    guesses = chardet.detect_all(sample, ignore_threshold=True, include_encodings=_LEGACY, prefer_superset=True)
    readings = [
        (sample.decode(name, "replace"), name, one["confidence"]) for one in guesses if (name := one["encoding"])
    ]
    if not readings:
        return None
    text, name, confidence = readings[0]
    if text == sample.decode(_WESTERN, "replace"):
        return _WESTERN
    if len(sample) - len(sample.decode("ascii", "ignore")) < _LEAST_BYTES:
        return None
    rival = next((own for other, _, own in readings if other != text), 0)
    return codecs.lookup(name).name if confidence >= max(_LEAST_CONFIDENCE, rival * _LEAST_LEAD) else None


def decode(data: bytes, stated: str | None = None, errors: str = "surrogateescape") -> str:
    """It never guesses. By default a stray byte is kept as a surrogate, so that only its record is turned down."""
    return data.decode(known_encoding(data, stated) or "utf-8", errors)
