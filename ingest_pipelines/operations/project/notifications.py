"""Delivering the alerts, digests and heartbeat that are due."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import partial

from ingest_pipelines import gates
from ingest_pipelines.alerts import channels
from ingest_pipelines.alerts.delivery import Delivered, failure, send_queued
from ingest_pipelines.errors import BusyError, DefinitionError, IngestError, UsageError, suggest
from ingest_pipelines.operations.context import Context
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.store import Store, locks
from ingest_pipelines.store.state.deliveries import Delivery, Suppression
from ingest_pipelines.sync.state.source_lock import reap

__all__ = ["Delivered", "Digests", "check_delivery", "deliver_due", "digests", "lift"]

_SECONDS_FOR_GATES = 5.0


@dataclass(frozen=True)
class Digests:
    deliveries: list[Delivery]
    """The deliveries of each publication's latest slot."""
    suppressed: list[Suppression]


def deliver_due(context: Context, *, heartbeat: bool = False, seconds_for_mail: float | None = None) -> Delivered:
    """Safe in several processes at once. What fails stays queued and comes back as a warning.

    Only a scheduler should ask for the `heartbeat`. It is left out when the store or the settings cannot be read,
    because no alert could then be raised.

    Mail goes last and under locks of its own, because a mail server may take minutes. After `seconds_for_mail` this
    function returns and the mail goes on in a thread, which records its outcome in the store.
    """
    catalog = context.catalog
    try:
        settings = catalog.settings.alerts
        beat = settings.heartbeat if heartbeat else None
        if not (settings.channels or beat or catalog.digest_names):
            return Delivered()
        with context.open_store() as store:
            done = _alert(store, catalog) if settings.channels else Delivered()
    except IngestError as error:
        return _undelivered(error)
    if beat:
        done += _beat(beat)
    if not (catalog.digest_names or _channels(catalog, mail=True)):
        return done
    if seconds_for_mail is None:
        return done + _mail(context)
    pool = ThreadPoolExecutor(1, "mail")
    mailing = pool.submit(_mail, context)
    pool.shutdown(wait=False)  # the process still waits for it before it exits
    return done + mailing.result() if wait([mailing], seconds_for_mail).done else done


def _mail(context: Context) -> Delivered:
    """Send the alerts of the mail channels, and the digests."""
    catalog, done = context.catalog, Delivered()
    try:
        with context.open_store() as store:
            if urls := _channels(catalog, mail=True):
                done += _alone(store, locks.MAIL_OUTBOX, partial(send_queued, store, urls, mail=True))
            if catalog.digest_names:
                from ingest_pipelines.publish.digest import mailer

                done += _alone(store, locks.DIGESTS, partial(mailer.send_due, store, catalog))
    except IngestError as error:
        done += _undelivered(error)
    return done


def _channels(catalog: Catalog, *, mail: bool) -> dict[str, str]:
    return {name: url for name, url in catalog.settings.alerts.channels.items() if channels.is_mail(url) == mail}


def _undelivered(error: IngestError) -> Delivered:
    return Delivered(warnings=(f"Alerts and digests could not be delivered: {error}",))


def check_delivery(context: Context) -> list[DefinitionError]:
    """Return the errors in the channels, the heartbeat, the mail server and the templates. Nothing is sent."""
    from ingest_pipelines.publish.digest import message, smtp

    catalog = context.catalog
    try:
        settings = catalog.settings
    except DefinitionError as error:
        return [error]
    checks: list[Callable[[], object]] = [
        partial(channels.Channel, *channel) for channel in settings.alerts.channels.items()
    ]
    if settings.alerts.heartbeat:
        checks.append(partial(channels.heartbeat_call, settings.alerts.heartbeat))
    if catalog.digest_names:
        checks.append(partial(smtp.resolve_server, settings.smtp, catalog.environment))

    def templates(name: str) -> None:
        message.check_templates(catalog.publication(name))

    checks += [partial(templates, name) for name in catalog.digest_names]
    problems = []
    for check in checks:
        try:
            check()
        except DefinitionError as error:
            problems.append(error)
    return problems


def digests(context: Context) -> Digests:
    with context.open_store() as store:
        latest = [mail for name in context.catalog.publication_names for mail in store.deliveries.latest(name)]
        return Digests(latest, store.deliveries.suppressed())


def lift(context: Context, address: str) -> None:
    """Let an address that has bounced get digests again."""
    with context.open_store() as store:
        if not store.deliveries.lift(address):
            known = [bounce.recipient for bounce in store.deliveries.suppressed()]
            raise UsageError(f"{address} is not among the suppressed addresses. {suggest(address, known)}")


def _alert(store: Store, catalog: Catalog) -> Delivered:
    """Queueing has its own lock, so that a channel which hangs in one process keeps no other from it."""
    done = _alone(store, locks.ALERTS, partial(_look, store, catalog))
    return done + _alone(store, locks.OUTBOX, partial(send_queued, store, _channels(catalog, mail=False)))


def _look(store: Store, catalog: Catalog) -> Delivered:
    from ingest_pipelines.alerts.survey import queue_news
    from ingest_pipelines.operations.scheduler.due_checks import outdated

    reap(store)
    give_up, done = time.monotonic() + _SECONDS_FOR_GATES, Delivered()
    for source in outdated(store, catalog):  # `ingest sync` alone runs no gates
        try:
            gates.judge(store, source, development=catalog.in_development)
        except IngestError as error:
            done += Delivered(warnings=(f"{source.name} could not be checked: {error}",))
        if time.monotonic() > give_up:
            break
    queue_news(store, catalog)
    return done


def _alone(store: Store, lock: locks.Lock, work: Callable[[], Delivered]) -> Delivered:
    try:
        with store.locked(lock):
            return work()
    except BusyError:  # what that process does not send stays due
        return Delivered()


def _beat(url: str) -> Delivered:
    try:
        (problem,) = channels.call_all({"heartbeat": channels.heartbeat_call(url)}).values()
    except DefinitionError as error:
        return failure(str(error))
    return failure(f"The heartbeat failed: {problem}. Check alerts.heartbeat.") if problem else Delivered()
