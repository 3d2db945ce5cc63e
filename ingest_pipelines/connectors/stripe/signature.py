"""Verifies the `Stripe-Signature` header."""

import hmac
import re
from datetime import datetime

from ingest_pipelines.errors import IngestError

TOLERANCE = 300
"""The allowed clock difference in seconds. It applies both ways, or a post-dated signature could be replayed."""


class RefusedError(IngestError):
    """A webhook request is not from Stripe, or holds no event. The message is safe to send back."""


def signed_at(header: str, body: bytes, secret: str) -> int:
    """Verify the signature and return its time. Any `v1` value may match: there are several during a rotation."""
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
