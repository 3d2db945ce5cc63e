"""What an alert may say. Third parties get it, so it quotes neither an upstream's response nor a database's error."""

from ingest_pipelines import error_codes
from ingest_pipelines.domain import Remark, Verdict, reasons
from ingest_pipelines.runtime.redaction import inert, inert_line

_LOOKALIKES = str.maketrans("<>@`*[]~", "\u2039\u203a\uff20'\u2217()\u223c")
_MOST_REMARKS = 5


def cause(code: str | None) -> str:
    """Return a sentence that names the cause of a failure, or nothing if its code does not tell."""
    return f" Cause: {error_codes.phrase(code)}." if error_codes.is_known(code) else ""


def summary(verdict: Verdict) -> str:
    """Put a verdict into words from its codes alone, because its reason may quote data."""
    name, remarks = verdict.evidence.get("cause", verdict.subject), verdict.remarks or [Remark(verdict.code or "held")]
    return " ".join(
        reasons.phrase(remark.code, name) + (f": {remark.detail}." if remark.detail else ".")
        for remark in remarks[:_MOST_REMARKS]
    )


def plain(text: str) -> str:
    """Replace the signs that make a mention, a tag or a link by lookalikes, since every service escapes differently."""
    return inert(text).translate(_LOOKALIKES)


def one_line(text: str) -> str:
    """Make text safe for a mail header, in which `=?` would start an encoded word that can hide a line break."""
    return inert_line(text).replace("=?", "= ?")
