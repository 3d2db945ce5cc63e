"""Works out which tables may have been changed by a statement that the binlog holds as SQL text.

A statement that writes rows can reach any table through a trigger, a view or a stored function, and a user who may
only select cannot see those. So only statements of known kinds are trusted to change no more than what they name.

The text is not parsed in full: it may be in any version's syntax, and only its first words decide its kind.
"""

import re
from collections.abc import Collection

Name = tuple[str, str]
"""A table's schema and its own name."""

_LEADING_COMMENTS = re.compile(r"(?:\s|/\*M?!\d*|\*/|/\*.*?\*/|(?:#|--\s)[^\n]*)*+", re.S)
"""The server runs the text inside `/*!80000 ... */`, so only the markers of such a comment are skipped."""
_CHANGES_NO_ROWS = re.compile(
    r"$|(begin|commit|savepoint|release savepoint|xa (start|end|prepare|rollback)|analyze|optimize|flush|grant|revoke"
    r"|(create|drop) index|(create|alter|drop|rename) (user|role)|set (password|default role))\b"
)
_RDS_HOUSEKEEPING = re.compile(r"(insert into|delete from) (?P<schema>mysql\.)?rds_\w+")
"""Amazon RDS logs its heartbeat as a statement every few minutes. A table in `mysql` cannot have a trigger."""
_DROPS_SCHEMA = re.compile(r"(drop|create or replace) (database|schema)\b")
_CREATES_TABLE = re.compile(r"create (or replace )?(temporary )?table\b")
_QUERY = re.compile(r"\bselect\b|\bvalues ?(row ?)?\(")
_DEFINITION = re.compile(r"(alter|create|drop|rename|repair|truncate)\b")


def normalized(statement: bytes) -> str:
    """Return the statement in lower case, with single spaces and without the comments before it."""
    text = statement.decode(errors="replace")
    comments = _LEADING_COMMENTS.match(text)
    return " ".join(text[comments.end() if comments else 0 :].casefold().split())


def may_change_any_table(text: str, default_schema: str) -> bool:
    """Return whether a statement may have changed tables that it does not name. `text` is from `normalized`."""
    if housekeeping := _RDS_HOUSEKEEPING.match(text):
        return not (housekeeping["schema"] or default_schema == "mysql")
    if _CREATES_TABLE.match(text):
        return bool(_QUERY.search(text))  # The query that fills the table may call a stored function.
    return not (_CHANGES_NO_ROWS.match(text) or _DEFINITION.match(text))


def named_tables(text: str, tables: Collection[Name]) -> list[Name]:
    """Return those of `tables` that a statement may have changed by name. `text` is from `normalized`."""
    if not _DEFINITION.match(text) or _CHANGES_NO_ROWS.match(text):
        return []
    drops_schema = _DROPS_SCHEMA.match(text)
    return [(schema, table) for schema, table in tables if _mentions(text, schema if drops_schema else table)]


def _mentions(text: str, name: str) -> bool:
    if not name.isascii() and not text.isascii():
        return True  # The statement is in its client's character set, in which the name may be spelled otherwise.
    quoted_or_not = re.sub(r'([`"])', r"\1+", re.escape(" ".join(name.casefold().split())))
    return bool(re.search(rf"(?<!\w){quoted_or_not}(?!\w)", text))
