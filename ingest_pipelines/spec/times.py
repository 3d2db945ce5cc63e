"""Reading and sending times in the format and zone that an upstream uses."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from typing import Any
from zoneinfo import ZoneInfo

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECONDS = {"epoch_s": 1_000_000, "epoch_ms": 1_000}
_RESOLUTIONS = [timedelta(seconds=seconds) for seconds in (0, 1, 60, 3600, 86400, 90000, 32 * 86400, 367 * 86400)]
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")


@dataclass(frozen=True)
class TimeFormat:
    pattern: str = "iso"
    """`iso`, `epoch_s`, `epoch_ms` or a strftime pattern."""
    zone: str = "UTC"
    """The time zone that is assumed for times without one."""

    def read(self, value: Any) -> datetime:
        """Parse `value` as a UTC time. Raises `ValueError` if it is not in this format."""
        try:
            moment = self._parse(value)
            return (moment if moment.tzinfo else moment.replace(tzinfo=ZoneInfo(self.zone))).astimezone(UTC)
        except (ArithmeticError, TypeError) as error:
            raise ValueError(f"not a time in the format {self.pattern}") from error

    def _parse(self, value: Any) -> datetime:
        if isinstance(value, datetime):
            return value
        if isinstance(value, date):
            return datetime.combine(value, time())
        if self.pattern in _MICROSECONDS:
            return EPOCH + timedelta(microseconds=int(Decimal(str(value)) * _MICROSECONDS[self.pattern]))
        if self.pattern != "iso":
            return datetime.strptime(str(value).strip(), self.pattern)  # noqa: DTZ007 - `read` adds the zone
        # Without the dashes, fromisoformat would take some epoch numbers for dates.
        if not _ISO_DATE.match(text := str.strip(value)):
            raise ValueError("not an ISO 8601 time")
        return datetime.fromisoformat(text.upper())

    def write(self, moment: datetime) -> str:
        """Format `moment` for the upstream, rounded down to the format's resolution."""
        if self.pattern in _MICROSECONDS:
            return str((moment - EPOCH) // timedelta(microseconds=_MICROSECONDS[self.pattern]))
        if self.pattern == "iso" and self.zone == "UTC":
            return moment.astimezone(UTC).replace(tzinfo=None).isoformat(timespec="seconds") + "Z"
        local = moment.astimezone(ZoneInfo(self.zone))
        if self.pattern == "iso":
            return local.replace(tzinfo=None).isoformat(timespec="seconds")
        return local.strftime(self.pattern)

    def before_any_repeat(self, moment: datetime) -> datetime:
        """Return `moment`, or an earlier time if it lies in the hour that repeats when daylight saving ends.

        Records from the second pass through that hour look older than those from the first.
        """
        local = moment.astimezone(ZoneInfo(self.zone))
        first, second = (local.replace(fold=fold).astimezone(UTC) for fold in (0, 1))
        return first - (second - first) if first < second else moment

    def write_up(self, moment: datetime) -> str:
        """Format `moment` rounded up, so that an exclusive upper bound leaves out nothing before it."""
        candidates = (self.write(moment + step) for step in _RESOLUTIONS)
        return next(text for text in candidates if self.read(text) >= moment)


def check_pattern(pattern: str) -> str:
    """Refuse a format in which a time cannot be sent and read back."""
    sample = datetime(2024, 11, 23, 14, 35, 46, tzinfo=UTC)
    try:
        usable = TimeFormat(pattern).read(TimeFormat(pattern).write(sample)).year == sample.year
    except (ValueError, re.error):
        usable = False
    if not usable:
        raise ValueError(f"{pattern!r} should be iso, epoch_s, epoch_ms or a strftime pattern such as %Y-%m-%d %H:%M")
    return pattern


def spell_time(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M} UTC"


def midnight(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)
