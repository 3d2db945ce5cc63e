"""The `Stripe-Signature` header."""

import hmac
import re
from datetime import datetime

from ingest_pipelines.errors import IngestError

TOLERANCE = 300
"""Seconds, in both directions: a signature dated ahead could be replayed until that time."""


class RefusedError(IngestError):
    """A delivery is not Stripe's, or holds no event. The message is safe to send back."""


def signed_at(header: str, body: bytes, secret: str) -> int:
    """The time of the signature, if any of its `v1` values is right. There are several while a secret is rotated."""
    parts = [part.strip().partition("=") for part in header.split(",")]
    times = [value for name, _, value in parts if name == "t"]
    if len(times) != 1 or not re.fullmatch(r"[0-9]{1,12}", times[0]):
        raise RefusedError("The Stripe-Signature header is missing or malformed.")
    expected = hmac.digest(secret.encode(), times[0].encode() + b"." + body, "sha256").hex().encode()
    if not any(hmac.compare_digest(expected, value.encode()) for name, _, value in parts if name == "v1"):
        raise RefusedError("The signature does not match. Check webhook_secret, and that no proxy changes the body.")
    return int(times[0])


def require_recent(signed: int, now: datetime) -> None:
    if abs(int(now.timestamp()) - signed) > TOLERANCE:
        raise RefusedError(f"The signature's time is over {TOLERANCE} s from this server's. Check the clock.")
