"""What an alert may say. Third parties get it, so it quotes neither an upstream's response nor a database's error."""

import re

from ingest_pipelines import error_codes
from ingest_pipelines.runtime.redaction import inert

_QUOTATION = re.compile(r": |, most because |; it has |\n")
_LOOKALIKES = str.maketrans("<>@`*[]~", "\u2039\u203a\uff20'\u2217()\u223c")
_LONGEST_REASON = 400


def cause(code: str | None) -> str:
    """Return a sentence that names the cause of a failure, or nothing if its code does not tell."""
    return f" Cause: {error_codes.phrase(code)}." if error_codes.is_known(code) else ""


def unquoted(reason: str) -> str:
    """Return a gate's reason, cut where it may begin to quote data."""
    own = _QUOTATION.split(reason.replace("Approved: ", "(Approved) "), maxsplit=1)[0]
    return f"{own[:_LONGEST_REASON].rstrip('. ')}."


def plain(text: str) -> str:
    """Replace the signs that make a mention, a tag or a link by lookalikes, since every service escapes differently."""
    return inert(text).translate(_LOOKALIKES)


def one_line(text: str) -> str:
    """Make text safe for a mail header, in which `=?` would start an encoded word that can hide a line break."""
    return inert(" ".join(text.split())).replace("=?", "= ?")
