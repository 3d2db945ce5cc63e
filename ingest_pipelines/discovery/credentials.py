"""Recognises the fields that hold credentials, so that a drafted source leaves them out."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from ingest_pipelines.discovery.draft import Draft, can_be_named
from ingest_pipelines.spec.fields import likeness, snake_case

_STORED_AS = r"(_?(hash(ed)?|digest|salt|enc(rypted)?|b?crypt(ed)?|ciphertext|md5|sha|plain(text)?|confirmation|\d))*"
_CREDENTIAL = re.compile(
    r"(.*(pass_?word|passwd|pass_?phrase|passwort)|(.*_)?("
    r"passcode|(user|admin|login|db|smtp|hashed|encrypted|crypted)_?(pass|pwd?)|(pass|pwd?|pin)_?(hash|salt|digest)"
    r"|(client|api|app|consumer|shared|signing|webhook|token|oauth|jwt|t?otp|mfa|2fa|factor)_?secret"
    r"|(api|secret|private|secret_access|encryption|signing|auth|activation|reset)_?key"
    r"|(access|refresh|o?auth|authentication|api|bearer|session|id|jwt|csrf|reset|password|remember(_me)?|login|unlock"
    r"|confirmation|verification|invitation|invite|activation|recovery|secret|security)_?token"
    r"|(recovery|backup)_codes|security_answer|authentication_string|auth(orization)?_header|cvv|cvc"
    rf")){_STORED_AS}"
)
_AMBIGUOUS = re.compile(rf"((.*_)?(salt|token|secret)|pass|pwd?|credentials?|authorization|session_key){_STORED_AS}")
"""Field names that may or may not mean a credential. For example, `salt` is also a nutrient."""
_FLAG = re.compile(r"(has|is|needs?|must|requires?|uses?|allows?|can|show|force)_.*")
_ACCOUNTS = re.compile(
    r"(^|_)(user|account|member|admin|login|auth\w*|oauth\w*|session|credential|secret|password|api|webhook)s?(_|$)"
)
_RANDOM = re.compile(r"(?!0x)(?=.*\d)(?=.*[A-Za-z])[\w$+/=.:~-]{16,}", re.ASCII)
_MEASURE = re.compile(r"[<>~]?\s*-?\d{0,6}([.,]\d+)?\s*(m?g|%)?")
_YES_OR_NO = {"true", "false", "yes", "no", "y", "n", "t", "f", "0", "1"}
_NOT_SECRET_TYPES = ("boolean", "timestamp", "date", "float", "decimal")
_DEEPEST = 8


@dataclass(frozen=True)
class Field:
    """What is known of a field. A database's columns are judged without their values, which are not to be fetched."""

    values: Sequence[Any] = ()
    type: str | None = None


def in_records(records: Sequence[Any], collection: str) -> list[str]:
    """Return the dotted paths of the credentials in sampled records, also inside objects and lists."""
    values: dict[tuple[str, ...], list[Any]] = defaultdict(list)
    for path, value in _members(list(records), ()):
        values[path].append(value)
    objects: dict[tuple[str, ...], dict[str, Field]] = defaultdict(dict)
    for path, sampled in values.items():
        objects[path[:-1]][path[-1]] = Field(sampled)
    paths = [
        (*parent, name)
        for parent, fields in objects.items()
        for name in among(fields, parent[-1] if parent else collection)
    ]
    outermost = [path for path in paths if not any(path[:depth] in paths for depth in range(1, len(path)))]
    return [".".join(path) for path in outermost]


def _members(value: Any, parent: tuple[str, ...], depth: int = 0) -> Iterator[tuple[tuple[str, ...], Any]]:
    if depth > 2 * _DEEPEST:
        return
    if isinstance(value, list):
        for item in value:
            yield from _members(item, parent, depth + 1)
    elif isinstance(value, dict):
        for name, item in value.items():
            yield (*parent, str(name)), item
            if isinstance(item, list | dict) and can_be_named(str(name)):
                yield from _members(item, (*parent, str(name)), depth + 1)


def among(fields: Mapping[str, Field], collection: str) -> list[str]:
    """Return the credentials among the fields of one table or object, whose name is `collection`.

    An ambiguous name needs more evidence: a sure credential beside it, a table of accounts, or random-looking values.
    """
    names = {name: snake_case(name) for name in fields if can_be_named(name)}
    candidates = [
        name
        for name, plain in names.items()
        if (_CREDENTIAL.fullmatch(plain) or _AMBIGUOUS.fullmatch(plain)) and not _is_flag_or_figure(plain, fields[name])
    ]
    sure = [name for name in candidates if _CREDENTIAL.fullmatch(names[name])]
    if {"hash", "salt"} <= set(names.values()):  # either name alone says little
        pair = [name for name, plain in names.items() if plain in ("hash", "salt")]
        candidates, sure = list(dict.fromkeys([*candidates, *pair])), [*sure, *pair]
    is_about_accounts = bool(sure or _ACCOUNTS.search(snake_case(collection)))

    def is_credential(name: str) -> bool:
        texts = _texts(fields[name])
        if name in sure or (sure and names[name] == "salt"):
            return True
        if fields[name].type == "integer" or (texts and all(map(_MEASURE.fullmatch, texts))):
            return False
        if not texts and names[name].endswith("secret"):
            return True
        return is_about_accounts or (bool(texts) and all(map(_RANDOM.fullmatch, texts)))

    return list(filter(is_credential, candidates))


def _texts(field: Field) -> list[str]:
    return [text for value in field.values if value is not None and (text := str(value).strip())]


def _is_flag_or_figure(name: str, field: Field) -> bool:
    if _FLAG.fullmatch(name) or field.type in _NOT_SECRET_TYPES:
        return True
    given = [value for value in field.values if value not in (None, "")]
    return bool(given) and all(isinstance(v, float | Decimal) or str(v).lower() in _YES_OR_NO for v in given)


def shape_without(
    draft: Draft, credentials: Sequence[str], key: Sequence[str], table: str = ""
) -> dict[str, list[str]]:
    """Return the `shape` that keeps these fields out of the store, and tell the user. A key is hashed, not dropped."""
    hashed = [name for name in credentials if any(likeness(part, name.split(".")) for part in key)]
    dropped = [name for name in credentials if name not in hashed]
    where = f" of {table}" if table else ""
    if dropped:
        draft.doubts.append(
            f"These fields{where} look like credentials, and are left out: {', '.join(dropped)}. "
            "To load one, remove it from shape.drop."
        )
    if hashed:
        draft.doubts.append(f"The key{where} looks like a credential, so only its hash is stored: {', '.join(hashed)}.")
    return {step: names for step, names in {"drop": dropped, "hash": hashed}.items() if names}
