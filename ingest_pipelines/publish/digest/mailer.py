"""Send digests, once per slot to each recipient.

A digest shows only a current version that was verified in that slot.
"""

import time
from collections.abc import Collection, Sequence
from contextlib import closing
from dataclasses import replace
from datetime import datetime

from ingest_pipelines.alerts.delivery import Delivered, failure, retry_at
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.errors import DefinitionError, UsageError
from ingest_pipelines.graph.state import state_of
from ingest_pipelines.publish import content
from ingest_pipelines.publish.digest.message import DigestContent, render
from ingest_pipelines.publish.digest.smtp import SmtpConnection, resolve_server
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.publication import Publication
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.deliveries import Delivery
from ingest_pipelines.store.state.publications import Version

_SECONDS_TO_BEGIN = 1800.0
"""No further message is started after this many seconds. The others wait for the next delivery."""
_MAYBE_SENT = "It may have arrived, so it is not sent again."


def owed(recipients: Sequence[str], tried: Sequence[Delivery], suppressed: Collection[str]) -> list[str]:
    """Return the recipients who still wait for a slot's digest.

    `tried` has all deliveries since the slot began, so that a changed schedule mails nobody twice.
    """
    served = {mail.recipient for mail in tried if mail.state not in ("waiting", "bounced")}
    return [address for address in recipients if address.lower() not in served and address.lower() not in suppressed]


def send_due(store: Store, catalog: Catalog) -> Delivered:
    """Send the digests that are due. The caller holds the digests' lock."""
    done, give_up = Delivered(), time.monotonic() + _SECONDS_TO_BEGIN
    for name in () if catalog.in_staging else catalog.digest_names:
        try:
            publication = catalog.publication(name)
            publication.require_variables()
        except UsageError as error:
            done += Delivered(warnings=(f"The digest of {name} cannot be sent: {error}",))
        else:
            done += _Mailing(store, catalog, publication).send(give_up)
    return done


class _Mailing:
    """Sends one publication's digest for the current slot. The digests of earlier slots are never sent late."""

    def __init__(self, store: Store, catalog: Catalog, publication: Publication) -> None:
        settings = publication.settings
        assert settings.digest and settings.schedule  # a digest is not valid without a schedule
        self._store, self._catalog, self._publication, self._name = store, catalog, publication, publication.name
        self._digest, self._schedule = settings.digest, settings.schedule
        self._slot = settings.schedule.slot(store.now())
        self._tried = store.deliveries.since(self._name, self._slot)
        self._earlier = {mail.recipient: mail for mail in self._tried}

    def send(self, give_up: float) -> Delivered:
        store, done = self._store, Delivered()
        for earlier in self._tried:
            if earlier.state == "sending":  # the lock is ours, so whoever was sending is dead
                done += self._record(replace(earlier, state="unknown", detail=f"its process was killed. {_MAYBE_SENT}"))
        suppressed = {bounce.recipient for bounce in store.deliveries.suppressed()}
        due = [
            address for address in owed(self._digest.recipients, self._tried, suppressed) if self._has_waited(address)
        ]
        if not (due and self._may_go(store.publications.current(self._name), store.now())):
            return done
        with content.current(store.publications, self._name) as found:
            assert found
            version, result = found[0], found[1].table()
        try:
            server = resolve_server(self._catalog.settings.smtp, self._catalog.environment)
            mail = render(self._publication, version, result, self._slot)
        except DefinitionError as error:
            return done + self._put_off(due, version, str(error))
        with closing(SmtpConnection(server)) as connection:
            for at, recipient in enumerate(due):
                now = store.now()
                if time.monotonic() > give_up:
                    recipients = counted(len(due) - at, "recipient")
                    left = f"The digest of {self._name} has {recipients} left for the next delivery."
                    return done + Delivered(warnings=(left,))
                if not self._may_go(version, now):
                    break
                try:
                    done += self._send_one(connection, mail, recipient, self._attempt(recipient, version, now))
                except OSError as error:
                    return done + self._put_off(due[at:], version, server.explain(error))
        return done

    def _has_waited(self, recipient: str) -> bool:
        last = self._earlier.get(recipient.lower())
        return last is None or last.state == "bounced" or retry_at(last.attempts, last.at) <= self._store.now()

    def _may_go(self, version: Version | None, now: datetime) -> bool:
        if version is None or not self._slot <= version.verified_at <= now or self._schedule.slot(now) != self._slot:
            return False
        if self._store.publications.pointer(self._name).version != version.number:
            return False
        return state_of(self._store, self._catalog, self._name).of_version(version.number).state in ("current", "quiet")

    def _attempt(self, recipient: str, version: Version, now: datetime) -> Delivery:
        last = self._earlier.get(recipient.lower())
        attempts = last.attempts + 1 if last else 1
        return Delivery(self._name, self._slot, recipient.lower(), "waiting", version.number, now, attempts)

    def _send_one(
        self, connection: SmtpConnection, mail: DigestContent, recipient: str, attempt: Delivery
    ) -> Delivered:
        committed = False

        def commit() -> None:
            nonlocal committed
            self._store.deliveries.record(replace(attempt, state="sending"))
            committed = True

        try:
            state, detail = connection.send(mail.message(connection.server, recipient, attempt.at), recipient, commit)
        except OSError as error:
            if not committed:
                raise
            connection.close()
            state, detail = "unknown", f"{connection.server.explain(error)}. {_MAYBE_SENT}"
        return self._record(replace(attempt, state=state, detail=detail))

    def _record(self, delivery: Delivery) -> Delivered:
        self._store.deliveries.record(delivery)
        if delivery.state == "sent":
            return Delivered(sent=1)
        advice = {
            "waiting": " It will be tried again.",
            "bounced": f" It gets no more digests until: ingest digests --lift {delivery.recipient}",
        }.get(delivery.state, "")
        return failure(f"The digest of {self._name} to {delivery.recipient}: {delivery.detail.rstrip('.')}.{advice}")

    def _put_off(self, recipients: Sequence[str], version: Version, reason: str) -> Delivered:
        now = self._store.now()
        with self._store.transaction():
            for recipient in recipients:
                self._store.deliveries.record(replace(self._attempt(recipient, version, now), detail=reason))
        warning = f"The digest of {self._name} was not sent: {reason.rstrip('.')}. It will be tried again."
        return Delivered(failed=len(recipients), warnings=(warning,))
