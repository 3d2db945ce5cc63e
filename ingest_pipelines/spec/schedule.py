"""Cron schedules."""

import hashlib
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from itertools import islice, pairwise
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from cronsim import CronSim, CronSimError
from pydantic import BeforeValidator, field_validator

from ingest_pipelines.spec.values import Settings, Zone

_ALIASES = {"@hourly": "0 * * * *", "@daily": "0 0 * * *", "@weekly": "0 0 * * 0", "@monthly": "0 0 1 * *"}
_SOME_YEAR = datetime(2023, 12, 31, 23, 59, 59, tzinfo=UTC)


class Schedule(Settings):
    cron: str
    timezone: Zone = "UTC"

    @field_validator("cron")
    @classmethod
    def _five_fields(cls, cron: str) -> str:
        cron = _ALIASES.get(cron, " ".join(cron.split()))
        try:
            fires = len(cron.split()) == 5 and next(CronSim(cron, _SOME_YEAR), None)
        except CronSimError:
            fires = None
        if not fires:
            raise ValueError(f'{cron!r} is not a cron expression of five fields, such as "0 7 * * *"')
        return cron

    def slot(self, moment: datetime) -> datetime:
        """Return the latest scheduled time at or before `moment`."""
        after = (moment.replace(microsecond=0) + timedelta(seconds=1)).astimezone(ZoneInfo(self.timezone))
        return next(CronSim(self.cron, after, reverse=True)).astimezone(UTC)

    def longest_pause(self) -> timedelta:
        return _longest_pause(self.cron)


@lru_cache
def _longest_pause(cron: str) -> timedelta:
    minutes, hours, *calendar = cron.split()
    daily = CronSim(f"{minutes} {hours} * * *", _SOME_YEAR)
    ticks = sorted(timedelta(hours=hour, minutes=minute) for hour in daily.hours for minute in daily.minutes)
    days = islice(CronSim(f"0 0 {' '.join(calendar)}", _SOME_YEAR), 2 if calendar == ["*"] * 3 else 370)
    overnight = max(later - earlier for earlier, later in pairwise(days)) - (ticks[-1] - ticks[0])
    return max([overnight, *(later - earlier for earlier, later in pairwise(ticks))])


def _bare_cron(value: Any) -> Any:
    return {"cron": value} if isinstance(value, str) else value


When = Annotated[Schedule, BeforeValidator(_bare_cron, json_schema_input_type=str | Schedule)]
"""A schedule, or a bare cron string in UTC."""


def _schedule_or_never(value: Any) -> Any:
    return value if value == "never" else Schedule.model_validate(_bare_cron(value))


WhenOrNever = Annotated[
    Schedule | Literal["never"], BeforeValidator(_schedule_or_never, json_schema_input_type=str | Schedule)
]
"""A schedule, or `never` to turn off work that has a default schedule."""


def spread(name: str, every: Literal["day", "week"]) -> Schedule:
    """Return a schedule whose time follows from a name, so that default work does not all start at once."""
    number = int.from_bytes(hashlib.sha256(name.encode()).digest()[:8])
    weekday, minute_of_day = divmod(number % (7 * 24 * 60), 24 * 60)
    hour, minute = divmod(minute_of_day, 60)
    return Schedule(cron=f"{minute} {hour} * * {weekday if every == 'week' else '*'}")


def declared_or_spread(declared: WhenOrNever | None, name: str, every: Literal["day", "week"]) -> Schedule | None:
    """Return the declared schedule, or the default one if none is declared, or None for `never`."""
    return None if isinstance(declared, str) else declared or spread(name, every)
