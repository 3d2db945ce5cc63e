"""Bytes as text, in whichever encoding they were saved."""

import codecs
import io
import re
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice

from ingest_pipelines.connectors.file.batch import BATCH_CHARACTERS, BATCH_RECORDS
from ingest_pipelines.connectors.file.content import CHUNK, Content
from ingest_pipelines.errors import UpstreamError

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_WIDE = {
    rb"([^\0]\0\0\0){2}": "utf-32-le",
    rb"(\0\0\0[^\0]){2}": "utf-32-be",
    rb"([^\0]\0){3}": "utf-16-le",
    rb"(\0[^\0]){3}": "utf-16-be",
}
_WESTERN = "àâæçéèêëîïôœùûüÿ äöüßé áéíóúñüºª¿¡ ãõáàâçéêíóôúºª àèéìòù åäöé æøåé ëïéèöü áðéíóúýþæö".split()  # noqa: SIM905
"""The letters that each language of Western Europe adds to ASCII."""
_SIGNS = "€£¥°§©®™±×·µ²³½¼«»‘’“”„–—…•´\xa0"  # noqa: RUF001
_LEGACY = [*(f"cp{page}" for page in (*range(1250, 1258), 850, 932, 949, 950)), "gb18030", "mac_roman"]
_ENOUGH_TO_JUDGE = 200


@dataclass(frozen=True)
class Text:
    content: Content
    encoding: str
    assumptions: tuple[str, ...] = ()

    @classmethod
    def of(cls, content: Content, declared: str | None) -> "Text":
        """A byte-order mark outranks the setting, and so does valid UTF-8, which no older encoding is by chance."""
        head = content.head(512)
        if marked := next((name for mark, name in _MARKS.items() if head.startswith(mark)), None):
            return cls(content, marked)
        if declared and codecs.lookup(declared).name.startswith(("utf", "iso2022")):
            return cls(content, declared)
        if wide := next((name for start, name in _WIDE.items() if re.match(start, head)), None):
            return cls(content, wide)
        if re.search(rb"[\0-\x08].*[\0-\x08].*[\x01-\x08]|^%PDF|ustar\0|ustar  \0", head, re.S):
            raise UpstreamError(f"{content.name} is not CSV, JSON, JSON Lines, Parquet or xlsx. Check file.path.")
        sample = _beyond_ascii(content)
        if _is_utf8(sample):
            return cls(content, "utf-8")
        if declared:
            return cls(content, declared)
        guess = _legacy_encoding(sample, content.name)
        return cls(content, guess, (f"Text that is not UTF-8 is in {guess}. If not, set file.encoding.",))

    @contextmanager
    def open(self, skip: int = 0) -> Iterator[io.TextIOWrapper]:
        """The text after `skip` lines. A stray byte is kept as a surrogate, so that only its record is turned down."""
        try:
            with io.TextIOWrapper(self.content.open(), self.encoding, "surrogateescape", newline="") as stream:
                deque(islice(stream, skip), 0)
                yield stream
        except UnicodeError:
            problem = f"is cut short, or is not in {self.encoding}"
            raise UpstreamError(f"{self.content.name} {problem}. Export it again, or set file.encoding.") from None

    def head(self) -> str:
        with self.open() as stream:
            return stream.read(2**16)


def next_lines(stream: io.TextIOWrapper) -> list[str]:
    """A batch's worth of lines, bounded in number and roughly in size."""
    lines: list[str] = []
    size = 0
    while len(lines) < BATCH_RECORDS and size < BATCH_CHARACTERS and (more := stream.readlines(2**14)):
        lines += more
        size += max(2**14, len(more[-1]))
    return lines


def _beyond_ascii(content: Content) -> bytes:
    """The first lines that tell encodings apart, however far into the file they are."""
    found: list[bytes] = []
    stream = content.open()
    for chunk in iter(partial(stream.read, CHUNK), b""):
        if not chunk.isascii():
            found += [line for line in (chunk + stream.readline(CHUNK)).splitlines() if not line.isascii()]
            if len(found) >= _ENOUGH_TO_JUDGE or sum(map(len, found)) > CHUNK:
                break
    return b"\n".join(found[: 5 * _ENOUGH_TO_JUDGE])


def _is_utf8(sample: bytes) -> bool:
    text = sample.decode(errors="surrogateescape")
    stray = len(re.findall("[\udc80-\udcff]", text))
    return len(text) - len(text.encode("ascii", "ignore")) >= 2 * stray


def _legacy_encoding(sample: bytes, name: str) -> str:
    """Statistics misjudge a few accents, so Windows' Western encoding is taken wherever it gives Western words."""
    with suppress(UnicodeError):
        if _reads_as_western(sample.decode("cp1252")):
            return "cp1252"
    from charset_normalizer import from_bytes

    words = b" ".join(re.findall(rb"[^\s,;\"]*[\x80-\xff][^\s,;\"]*", sample))
    matches = list(from_bytes(words, cp_isolation=_LEGACY))
    if matches and matches[0].coherence > 0.2 and len(set(words)) > 15:
        best = matches[0]
        if all(other.chaos > best.chaos + 0.02 or other.coherence < best.coherence - 0.05 for other in matches[1:]):
            return best.encoding
    shown = words.split()[0][:40]
    readings = [f"{shown.decode(match.encoding, 'replace')!r} in {match.encoding}" for match in matches[:4]]
    raise UpstreamError(
        f"{name} is not UTF-8, and its encoding is ambiguous: it holds {' or '.join(readings) or repr(shown)}. "
        "Set file.encoding, or save it as UTF-8."
    )


def _reads_as_western(text: str) -> bool:
    if re.search(r"[^\W\d_][£¥³¼½±§©µ„…•“«»][^\W\d_]|[a-z][À-ÞŠŽŒŸ]|[À-ÿ]{4}|[a-z]\u2018|Ÿ", text):
        return False
    words = re.findall(r"[^\W\d_]+", text.translate(dict.fromkeys(map(ord, _SIGNS), " ")).lower())
    added = {frozenset(re.sub("[a-z]", "", word)) for word in words}
    foreign = sum(len(word) > 1 and not re.search("[a-z]", word) for word in words)
    known = {*"".join(_WESTERN), *"".join(_WESTERN).upper(), *_SIGNS}
    return (
        foreign * 10 <= sum(not word.isascii() for word in words)
        and all(sign.isascii() or sign in known for sign in set(text))
        and all(any(letters <= set(language) for language in _WESTERN) for letters in added)
    )
