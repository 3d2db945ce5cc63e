"""The mail server: its settings, a bounded connection to it, and what its answers mean."""

import re
import smtplib
import socket
import ssl
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from email.message import EmailMessage
from email.utils import parseaddr

from ingest_pipelines.alerts.messages import one_line
from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.runtime.redaction import Secrets
from ingest_pipelines.spec.alerts import SmtpSettings, require_filled
from ingest_pipelines.spec.digest import is_address
from ingest_pipelines.store.state.deliveries import DeliveryState

PATIENCE = 15.0
"""Seconds for connecting and logging in, and for each message."""
_PORTS = {"starttls": 587, "tls": 465, "none": 25}
_NO_SUCH_MAILBOX = re.compile(r"\b5\.(1\.([0-36]|10)|2\.1)\b")
_ABOUT_US = re.compile(r"\b5\.(7\.\d+|1\.[78])\b|relay|sender|authenticat|helo", re.I)


@dataclass(frozen=True)
class Server:
    host: str
    port: int
    security: str
    sender_name: str
    sender: str
    username: str = ""
    password: str = field(default="", repr=False)
    authorities: str | None = None

    def explain(self, error: OSError) -> str:
        if isinstance(error, smtplib.SMTPResponseException):
            what = "refused the login" if isinstance(error, smtplib.SMTPAuthenticationError) else "answered"
            return f"the mail server {what}: {self.quote(error.smtp_code, error.smtp_error)}"
        if isinstance(error, ssl.SSLCertVerificationError):
            return "the mail server's certificate is not trusted. For a private authority, set SSL_CERT_FILE"
        return f"the connection to {self.host}:{self.port} failed: {self.quote('', str(error)).rstrip('.')}"

    def quote(self, code: int | str, reply: bytes | str) -> str:
        text = reply.decode(errors="replace") if isinstance(reply, bytes) else reply
        return one_line(Secrets({"INGEST_SMTP_PASSWORD": self.password}).hide(f"{code} {text}"))[:200]


def resolve_server(settings: SmtpSettings, environment: Mapping[str, str]) -> Server:
    def setting(name: str) -> str:
        written = getattr(settings, name)
        if written is None:
            return environment.get(f"INGEST_SMTP_{name.upper()}", "").strip()
        return require_filled(str(written), f"smtp.{name}")

    def wrong(name: str, should: str) -> DefinitionError:
        return DefinitionError(f"smtp.{name} in ingest.yaml, or INGEST_SMTP_{name.upper()}, should be {should}.")

    host, port, username, password = map(setting, ("host", "port", "username", "password"))
    name, sender = parseaddr(one_line(setting("sender")))
    security = setting("security") or ("tls" if port == "465" else "starttls" if username or port == "587" else "none")
    if not re.fullmatch(r"([\w-]{1,63}\.)*[\w-]{1,63}\.?|[\da-fA-F]*:[\da-fA-F]*:[\da-fA-F:.]*", host, re.ASCII):
        raise wrong("host", "the mail server's name, such as smtp.example.com")
    if not is_address(sender):
        raise wrong("sender", "an address, such as Reports <reports@example.com>")
    if security not in _PORTS:
        raise wrong("security", "starttls, tls or none")
    if port and not (port.isascii() and port.isdigit() and 0 < int(port) < 65536):
        raise wrong("port", "a port number, such as 587")
    if bool(username) != bool(password) or not (username + password).isascii():
        raise wrong("password", "given together with the username, both in ASCII")
    authorities = environment.get("SSL_CERT_FILE") or None
    return Server(host, int(port or _PORTS[security]), security, name, sender, username, password, authorities)


def judge_refusal(code: int, reply: str, recipient: str, *, after_data: bool) -> DeliveryState:
    """Many servers refuse a login, a sender or relaying only at RCPT. That must not suppress the whole list."""
    reply = reply.lower().replace(recipient.lower(), "")
    if not 500 <= code < 600:
        return "waiting"
    if _NO_SUCH_MAILBOX.search(reply) and "sender" not in reply:
        return "bounced"
    if after_data:
        return "refused"
    return "waiting" if 530 <= code < 540 or code in (502, 503) or _ABOUT_US.search(reply) else "bounced"


class SmtpConnection:
    """Opened by the first message. Its failures are `OSError`s."""

    def __init__(self, server: Server) -> None:
        self.server = server
        self._smtp: smtplib.SMTP | None = None

    def send(self, message: EmailMessage, recipient: str, committing: Callable[[], None]) -> tuple[DeliveryState, str]:
        """`committing` is called at the last moment at which the message is sure not to have left."""
        smtp = self._smtp or self._open()
        with self._bounded():
            code, reply = smtp.mail(self.server.sender)
            if code != 250:
                raise smtplib.SMTPSenderRefused(code, reply, self.server.sender)
            code, reply = smtp.rcpt(recipient)
            if accepted := code in (250, 251):
                committing()
                try:
                    code, reply = smtp.data(message.as_bytes())
                except smtplib.SMTPDataError as error:
                    code, reply = error.smtp_code, str(error.smtp_error).encode()
                if code == 250:
                    return "sent", ""
        self.close()  # a server may hang up after a refusal, and the next recipient should not suffer for it
        said = self.server.quote(code, reply)
        return judge_refusal(code, said, recipient, after_data=accepted), f"the mail server answered: {said}"

    def close(self) -> None:
        if smtp := self._smtp:
            with suppress(OSError), self._bounded(1.0):
                smtp.quit()
            smtp.close()
        self._smtp = None

    def _open(self) -> smtplib.SMTP:
        server = self.server
        tls = None if server.security == "none" else ssl.create_default_context(cafile=server.authorities)
        smtp: smtplib.SMTP
        if server.security == "tls":
            self._smtp = smtp = smtplib.SMTP_SSL(timeout=PATIENCE, context=tls)
        else:
            self._smtp = smtp = smtplib.SMTP(timeout=PATIENCE)
        # The name that the certificate is checked against. smtplib sets it only when it connects by itself.
        smtp._host = server.host  # type: ignore[attr-defined]
        with self._bounded():
            code, greeting = smtp.connect(server.host, server.port)
            if code != 220:
                raise smtplib.SMTPConnectError(code, greeting)
            if server.security == "starttls":
                smtp.starttls(context=tls)
            smtp.ehlo_or_helo_if_needed()
            if server.username:
                smtp.login(server.username, server.password)
        return smtp

    @contextmanager
    def _bounded(self, seconds: float | None = None) -> Iterator[None]:
        """A socket's timeout does not stop a server that answers a byte at a time."""

        def cut() -> None:
            if self._smtp and (line := self._smtp.sock):
                with suppress(OSError):
                    line.shutdown(socket.SHUT_RDWR)

        timer = threading.Timer(seconds or PATIENCE, cut)
        timer.daemon = True
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
