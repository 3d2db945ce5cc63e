"""What an alert may say. Third parties get it, so it quotes neither an upstream's response nor a database's error."""

import re

from ingest_pipelines.runtime.redaction import inert

_CAUSES = {
    r"answered (HTTP \d{3})\b": r"the upstream answered \1",
    r"the variable (\w+) is not set": r"the variable \1 is not set",
    "could not be read: it timed out": "the upstream timed out",
    "could not be read": "the connection to the upstream failed",
    "was killed or crashed": "the run was killed or crashed",
    "is stalled": "its sweep gets no further within the deadline",
    "would be dead letters": "too many records would be dead letters",
    "do not arrive in": "the records do not arrive in the declared order",
}
_QUOTATION = re.compile(r": |, most because |; it has |\n")
_LOOKALIKES = str.maketrans("<>@`*[]~", "\u2039\u203a\uff20'\u2217()\u223c")
_LONGEST_REASON = 400


def cause(error: str | None) -> str:
    """A run's error in words of our own. The earliest match counts, because a quotation follows what it explains."""
    matches = [(found, words) for pattern, words in _CAUSES.items() if (found := re.search(pattern, error or ""))]
    if not matches:
        return ""
    found, words = min(matches, key=lambda match: match[0].start())
    return f" Cause: {found.expand(words)}."


def unquoted(reason: str) -> str:
    """A gate's reason, up to where it may begin to quote data."""
    own = _QUOTATION.split(reason.replace("Approved: ", "(Approved) "), maxsplit=1)[0]
    return f"{own[:_LONGEST_REASON].rstrip('. ')}."


def plain(text: str) -> str:
    """With lookalikes for the signs that make a mention, a tag or a link: no one escaping suits every service."""
    return inert(text).translate(_LOOKALIKES)


def one_line(text: str) -> str:
    """Fit for a mail header, in which `=?` would start an encoded word that can hide a line break."""
    return inert(" ".join(text.split())).replace("=?", "= ?")
