"""Table locks on PostgreSQL: taking them without making readers queue, and saying who is in the way."""

import time
from collections.abc import Sequence
from typing import Any

import psycopg

_ATTEMPT = "500ms"
"""How long one request for a lock waits. It is brief, because every later reader queues behind it."""
_SECONDS_BETWEEN_ATTEMPTS = 0.5
_KINDS = """
select oid::regclass::text, relkind from pg_class where oid in (select to_regclass(unnest(%s::text[])))
order by 2 desc, 1
"""
_BLOCKER = """
select a.pid, a.usename, a.application_name, c.relname, date_trunc('second', a.xact_start)
from pg_locks l join pg_class c on c.oid = l.relation join pg_stat_activity a on a.pid = l.pid
where l.granted and l.pid <> %s and a.datname = current_database() and c.relkind in ('r', 'v')
    and (
        c.oid in (select to_regclass(unnest(%s::text[])))
        or (%s and l.mode <> 'AccessShareLock' and c.relnamespace = quote_ident(current_schema())::regnamespace)
    )
order by a.xact_start, c.relkind desc limit 1
"""


def lock_exclusively(driver: psycopg.Connection[Any], relations: Sequence[str], patience: float) -> bool:
    """Lock these relations, named as in SQL, for the transaction. Return whether that took under `patience` seconds."""
    found = driver.execute(_KINDS, [list(relations)]).fetchall()
    # Lock views first, as readers do. `lock table` on a view would also lock every table that it reads.
    locks = [f"alter view {name} reset (check_option)" if kind == "v" else f"lock table {name}" for name, kind in found]
    attempt = ["savepoint locking", f"set local lock_timeout = '{_ATTEMPT}'", *locks]
    attempt += [f"set local lock_timeout = '{patience}s'", "release locking"]
    give_up = time.monotonic() + patience
    while True:
        try:
            driver.execute(";".join(attempt).encode())
        except psycopg.errors.LockNotAvailable:
            driver.execute("rollback to locking; release locking")
            if time.monotonic() >= give_up:
                return False
            time.sleep(_SECONDS_BETWEEN_ATTEMPTS)
        else:
            return True


def blocker(driver: psycopg.Connection[Any], relations: Sequence[str], waiter: int) -> str:
    """Describe the oldest transaction that locks these relations. With none given, look for writers to our tables."""
    for pid, user, program, relation, began in driver.execute(_BLOCKER, [waiter, list(relations), not relations]):
        who = ", ".join(filter(None, [f"user {user}", program, began and f"open since {began:%Y-%m-%d %H:%M:%S} UTC"]))
        return (
            f"The transaction of session {pid} ({who}) holds {relation}. "
            f"End it there, or with select pg_terminate_backend({pid}), then run again."
        )
    return "The transaction that held it has ended since. Run again."
