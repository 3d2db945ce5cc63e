"""The calls that leave this machine: Apprise channels and the heartbeat. Their URLs are secrets, and never shown."""

import logging
import threading
import time
from collections.abc import Callable, Mapping
from urllib.parse import urlsplit

from ingest_pipelines.alerts.messages import one_line, plain
from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.spec.alerts import require_filled
from ingest_pipelines.store.state.outbox import Alert

Call = Callable[[], str | None]
"""A call returns a description of what went wrong, or None if it succeeded."""

PATIENCE = 10.0
"""The time limit for one call, in seconds."""
MAIL_PATIENCE = 900.0
"""The time limit for one mail, in seconds.

RFC 5321 allows ten minutes for the final reply, and giving up sooner would send the mail twice.
"""


def is_mail(url: str) -> bool:
    return url.strip().lower().startswith(("mailto://", "mailtos://"))


class Channel:
    """An alert channel. Creating one checks its URL and sends nothing."""

    def __init__(self, name: str, url: str) -> None:
        setting = f"alerts.channels.{name}"
        require_filled(url, setting)
        try:
            import apprise
        except ImportError:
            raise DefinitionError(f"{setting} needs Apprise. Run: pip install 'ingest-pipelines[alerts]'") from None
        logging.getLogger("apprise").disabled = True  # its lines quote URLs
        # Given a time limit, Apprise would call from a thread pool, where a hanging call delays our exit.
        asset = apprise.AppriseAsset(async_mode=False, service_timeout=0)
        try:
            service = apprise.Apprise.instantiate(url, asset)
        except Exception:  # noqa: BLE001 - each service parses its own URLs, and its error may quote them
            service = None
        if service is None:
            raise DefinitionError(
                f"ingest.yaml: {setting} is no URL that Apprise can use. Check its scheme and its parts, as in "
                "slack://TOKEN_A/TOKEN_B/TOKEN_C or jsons://HOST/PATH."
            )
        if is_mail(url) and "cto=" not in url:  # Apprise applies this timeout to every reply as well
            service.socket_connect_timeout = MAIL_PATIENCE
        self._apprise = apprise.Apprise(service, asset)

    def send(self, alert: Alert) -> str | None:
        accepted = self._apprise.notify(plain(alert.body), one_line(plain(alert.title)), alert.tone, body_format="text")
        return None if accepted else "it could not be reached, or refused the alert"


def heartbeat_call(url: str) -> Call:
    """Check the heartbeat's URL, and return the call to it. Nothing is sent yet."""
    require_filled(url, "alerts.heartbeat")
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound:
        raise DefinitionError("ingest.yaml: alerts.heartbeat should be a URL that starts with https:// or http://.")

    def call() -> str | None:
        import httpx

        with httpx.stream("GET", url, timeout=PATIENCE) as response:
            return None if response.is_success else f"it answered HTTP {response.status_code}"

    return call


def _not_from_here(record: logging.LogRecord) -> bool:
    """Filter out the log records of our calling threads, because HTTP clients log the URLs of their requests."""
    return record.threadName != __name__


def call_all(calls: Mapping[str, Call], *, mail: bool = False) -> dict[str, str | None]:
    """Make the calls side by side, within one time limit. A call that hangs is left behind in a daemon thread."""
    patience = MAIL_PATIENCE if mail else PATIENCE
    problems: dict[str, str | None] = dict.fromkeys(calls, f"it did not answer within {patience:g} s")

    def run(name: str) -> None:
        try:
            problems[name] = calls[name]()
        except Exception as error:  # noqa: BLE001 - reported by its kind alone, since its text may quote the URL
            problems[name] = f"the call failed with {type(error).__name__}"

    for client in ("httpx", "urllib3.connection", "urllib3.connectionpool"):
        logging.getLogger(client).addFilter(_not_from_here)
    threads = [threading.Thread(target=run, args=[name], name=__name__, daemon=True) for name in calls]
    give_up = time.monotonic() + patience
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join(max(0.0, give_up - time.monotonic()))
    return dict(problems)
