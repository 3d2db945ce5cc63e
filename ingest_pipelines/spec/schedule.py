"""Cron schedules."""

from datetime import UTC, datetime, timedelta
from functools import lru_cache
from itertools import islice, pairwise
from typing import Annotated, Any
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
