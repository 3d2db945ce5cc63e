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

SECONDS_TO_CONNECT = 30.0
SECONDS_FOR_A_REPLY = 300.0
"""RFC 5321, section 4.5.3.2, asks for five minutes for the greeting, and for the replies to MAIL and RCPT."""
SECONDS_FOR_A_MESSAGE = 900.0
"""The RFC asks for two minutes for the reply to DATA, three for sending, and ten for the final reply."""
_PORTS = {"starttls": 587, "tls": 465, "none": 25}

# Replies are matched by their enhanced status code (RFC 3463), and by their wording, since many have none.
_STATUS = re.compile(r"(?<![\d.])5\.\d{1,3}\.\d{1,3}(?!\.?\d)")
_BAD_ADDRESS = ("5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.1.10")
_VAGUE = ("", "5.0.0", "5.1.0", "5.2.0", "5.2.1", "5.3.0", "5.5.0")
_NO_SUCH_MAILBOX = re.compile(
    r"\b(user|recipient|mailbox|address|account)\b.{0,40}"
    r"\b(unknown|not found|does not exist|doesn't exist|disabled|inactive)"
    r"|\b(no such|unknown|invalid|unroute?able) (local )?(user|recipient|mailbox|address|account)"
    r"|^\W*unknown\W*$"
)
_FULL = re.compile(r"\b5\.2\.2\b|\bfull\b|quota|storage|too many")
_ABOUT_SENDER = re.compile(r"\b5\.1\.[78]\b|sender|\bfrom\b.{0,3}address|mail from|return.path")
_ABOUT_POLICY = re.compile(r"\b5\.7\.\d|relay|authenticat|helo|policy|spam|block|blacklist|reverse|\bptr\b|client")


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


def judge_refusal(code: int, reply: str, recipient: str, sender: str, *, after_data: bool) -> DeliveryState:
    """Decide what a refusal means. It is a bounce only if it says that the recipient's address does not exist.

    A bounce suppresses the address for good, and many servers refuse a login, a sender or relaying only at RCPT.
    """
    if not 500 <= code < 600:
        return "waiting"

    def name_address(found: re.Match[str]) -> str:
        address = found[0].rstrip(".")
        return "sender" if address == sender.lower() != recipient.lower() else ""

    text = re.sub(r"(?<![^\s<])[^\s<>@]+@[\w.-]+", name_address, " ".join(reply.lower().split()))
    status = found[0] if (found := _STATUS.search(text)) else ""
    is_temporary = bool(_ABOUT_SENDER.search(text) or _FULL.search(text)) or code == 552
    if status in _BAD_ADDRESS and not is_temporary:
        return "bounced"
    if after_data:
        return "refused"
    if is_temporary or 530 <= code < 540 or code in (502, 503) or _ABOUT_POLICY.search(text):
        return "waiting"
    return "bounced" if status in _VAGUE and _NO_SUCH_MAILBOX.search(text) else "refused"


class _Client(smtplib.SMTP):
    """An SMTP client whose `timeout` applies only to connecting, so that replies may take longer."""

    def open(self, host: str, port: int, tls: ssl.SSLContext | None) -> None:
        self._host = host  # STARTTLS checks the certificate against this name
        self.sock = socket.create_connection((host, port), self.timeout)
        if tls:
            self.sock = tls.wrap_socket(self.sock, server_hostname=host)
        self.sock.settimeout(SECONDS_FOR_A_MESSAGE)
        code, greeting = self.getreply()
        if code != 220:
            raise smtplib.SMTPConnectError(code, greeting)


class SmtpConnection:
    """A connection that the first message opens. Its failures are `OSError`s."""

    def __init__(self, server: Server) -> None:
        self.server = server
        self._smtp: smtplib.SMTP | None = None

    def send(self, message: EmailMessage, recipient: str, committing: Callable[[], None]) -> tuple[DeliveryState, str]:
        """Send a message. `committing` is called at the last moment at which the message has certainly not left."""
        smtp = self._smtp or self._open()
        sender = self.server.sender
        with self._bounded(SECONDS_FOR_A_REPLY):
            code, reply = smtp.mail(sender)
        if code != 250:
            raise smtplib.SMTPSenderRefused(code, reply, sender)
        with self._bounded(SECONDS_FOR_A_REPLY):
            code, reply = smtp.rcpt(recipient)
        if accepted := code in (250, 251):
            committing()
            try:
                with self._bounded(SECONDS_FOR_A_MESSAGE):
                    code, reply = smtp.data(message.as_bytes())
            except smtplib.SMTPDataError as error:
                code, reply = error.smtp_code, str(error.smtp_error).encode()
            if code == 250:
                return "sent", ""
        self.close()  # a server may hang up after a refusal, and the next recipient should not suffer for it
        state = judge_refusal(code, reply.decode(errors="replace"), recipient, sender, after_data=accepted)
        return state, f"the mail server answered: {self.server.quote(code, reply)}"

    def close(self) -> None:
        if smtp := self._smtp:
            with suppress(OSError), self._bounded(1.0):
                smtp.quit()
            smtp.close()
        self._smtp = None

    def _open(self) -> smtplib.SMTP:
        server = self.server
        tls = None if server.security == "none" else ssl.create_default_context(cafile=server.authorities)
        self._smtp = smtp = _Client(timeout=SECONDS_TO_CONNECT)
        with self._bounded(SECONDS_TO_CONNECT + SECONDS_FOR_A_REPLY):
            smtp.open(server.host, server.port, tls if server.security == "tls" else None)
        with self._bounded(SECONDS_FOR_A_REPLY):
            if server.security == "starttls":
                smtp.starttls(context=tls)
            smtp.ehlo_or_helo_if_needed()
            if server.username:
                smtp.login(server.username, server.password)
        return smtp

    @contextmanager
    def _bounded(self, seconds: float) -> Iterator[None]:
        """Cut the connection after `seconds`. A socket's timeout would not stop a reply that trickles in."""

        def cut() -> None:
            if self._smtp and (line := self._smtp.sock):
                with suppress(OSError):
                    line.shutdown(socket.SHUT_RDWR)

        timer = threading.Timer(seconds, cut)
        timer.daemon = True
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
