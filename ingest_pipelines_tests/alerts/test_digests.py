"""Digests, through a real mail server."""

import smtplib
import socket
import ssl
import threading
from datetime import UTC, datetime, timedelta

import pytest
import trustme
from aiosmtpd.smtp import AuthResult

from ingest_pipelines.alerts import channels
from ingest_pipelines.errors import DefinitionError, UpstreamError
from ingest_pipelines.operations.project.notifications import check_delivery, deliver_due, digests
from ingest_pipelines.publish.digest import smtp
from ingest_pipelines_tests.alerts.servers import Mailbox
from ingest_pipelines_tests.scripted import declare, load, serve

ALL = A, B, C = ["a@example.com", "b@example.com", "c@example.com"]


def begin(project, mailbox, sql="select id, note from tickets", note="hello", **digest):
    now = datetime.now(UTC)
    project.clock.ahead = now.replace(hour=8) + timedelta(days=1) - now
    server = {"HOST": "127.0.0.1", "PORT": str(mailbox.port), "SENDER": "Reports <reports@example.com>"}
    project.variables |= {f"INGEST_SMTP_{name}": value for name, value in server.items()}
    declare(project)
    project.publication(sql, schedule="0 7 * * *", digest={"recipients": ALL} | digest)
    load(project, {"id": 1, "note": note})
    assert project.publish().published


def mailed(project, mailbox):
    deliver_due(project.context)
    return mailbox.take()


def next_slot(project, days=1):
    project.clock.advance(days=days)
    load(project)
    assert project.publish().published


def test_each_recipient_gets_one_message_a_slot_and_missed_slots_are_dropped(project, mailbox):
    begin(project, mailbox)
    assert deliver_due(project.context).sent == 3
    assert [(to, message["To"]) for to, message in mailbox.messages] == [([one], one) for one in ALL]
    mailbox.take()
    project.publish()
    assert mailed(project, mailbox) == []
    next_slot(project, days=5)
    assert mailed(project, mailbox) == ALL
    assert mailed(project, mailbox) == []


def test_only_what_passed_in_this_slot_and_is_still_current_is_sent(lite, mailbox):
    begin(lite, mailbox)
    lite.clock.advance(days=1)
    assert mailed(lite, mailbox) == []
    lite.publish()
    serve(lite, UpstreamError("down"))
    lite.sync()
    assert mailed(lite, mailbox) == []
    assert not lite.publish().published
    load(lite)
    assert mailed(lite, mailbox) == []
    lite.publish()
    assert mailed(lite, mailbox) == ALL


def test_a_quiet_day_has_its_own_edition(lite, mailbox):
    begin(lite, mailbox, "select id from tickets where id < 0")
    deliver_due(lite.context)
    message = mailbox.messages[0][1]
    assert message["Subject"].endswith("nothing to report")
    assert all("Nothing to report" in message.get_body([kind]).get_content() for kind in ("plain", "html"))


def test_data_stays_text_in_the_page_and_the_subject(lite, mailbox):
    note = "<script>é</script>\r\nBcc: x@example.com =?utf-8?q?=0ABcc:_y?="
    begin(lite, mailbox, note=note, subject="{{ rows[0].note }}")
    deliver_due(lite.context)
    message = mailbox.messages[0][1]
    assert message["Bcc"] is None
    assert message["Subject"].startswith("<script>é</script> Bcc: x")
    assert "&lt;script&gt;é" in message.get_body(["html"]).get_content()
    assert "1 | <script>é" in message.get_body(["plain"]).get_content()


@pytest.mark.parametrize("line", ["{% if %}", "{{ nope }}", "{{ rows.__class__.__mro__ }}", "{% include '.env' %}"])
def test_a_faulty_template_names_its_line_and_the_digest_goes_once_it_is_mended(lite, mailbox, line):
    begin(lite, mailbox, html="mine.html")
    lite.write(".env", "KEY=value")
    lite.write("mine.html", f"<p>\n{line}")
    assert "mine.html:2: " in deliver_due(lite.context).warnings[0]
    lite.write("mine.html", "<p>{{ rows | length }}")
    lite.clock.advance(minutes=2)
    assert check_delivery(lite.context) == []
    assert mailed(lite, mailbox) == ALL


def test_a_hard_bounce_is_suppressed_until_lifted_and_a_soft_one_is_retried(project, mailbox):
    begin(project, mailbox)
    mailbox.refusals = {A: "550 5.1.1 No such user", B: "451 Try later"}
    assert mailed(project, mailbox) == [C]
    mailbox.refusals = {}
    assert mailed(project, mailbox) == []
    project.clock.advance(minutes=2)
    assert mailed(project, mailbox) == [B]
    next_slot(project)
    assert mailed(project, mailbox) == [B, C]
    assert [one["recipient"] for one in project.ask("digests")["suppressed"]] == [A]
    project.run("digests", "--lift", A.upper())
    assert mailed(project, mailbox) == [A]


@pytest.mark.parametrize(
    ("reply", "after_data", "state"),
    [
        ("550 <sender@example.com> unknown", False, "bounced"),
        ("550 5.1.1 User unknown in relay recipient table", False, "bounced"),
        ("550 5.2.1 The email account that you tried to reach is inactive", False, "bounced"),
        ("550 No such user here", False, "bounced"),
        ("550 Unrouteable address", False, "bounced"),
        ("550 5.1.1 No such user", True, "bounced"),
        ("552 5.2.2 Mailbox full", False, "waiting"),
        ("550 User is over quota", False, "waiting"),
        ("552 Requested mail action aborted", False, "waiting"),
        ("554 5.7.1 Relay access denied", False, "waiting"),
        ("530 Log in first", False, "waiting"),
        ("550 5.1.0 Sender address rejected", False, "waiting"),
        ("550 5.1.1 <reports@example.com>: User unknown", False, "waiting"),
        (f"550 Unrouteable address\n{'See the help page. ' * 20}\nSender verify failed", False, "waiting"),
        ("554 Your host 10.5.1.1 is blocked", False, "waiting"),
        ("550 5.2.1 The user is receiving mail at too high a rate", False, "refused"),
        ("550 5.4.1 Recipient address rejected: Access denied", False, "refused"),
        ("550 Administrative prohibition", False, "refused"),
        ("550 Requested action not taken: mailbox unavailable", False, "refused"),
        ("554 Looks like spam", True, "refused"),
        ("452 Disk full", True, "waiting"),
    ],
)
def test_only_an_address_that_does_not_exist_is_a_bounce(reply, after_data, state):
    addresses = "sender@example.com", "reports@example.com"
    assert smtp.judge_refusal(int(reply[:3]), reply[4:], *addresses, after_data=after_data) == state


def test_a_full_mailbox_and_a_policy_suppress_nobody(lite, mailbox):
    begin(lite, mailbox)
    mailbox.refusals = {A: "552 5.2.2 Mailbox full", B: "550 Administrative prohibition"}
    assert mailed(lite, mailbox) == [C]
    mailbox.refusals = {}
    next_slot(lite)
    assert mailed(lite, mailbox) == ALL


def test_the_final_reply_may_take_ten_minutes(lite, mailbox, monkeypatch):
    begin(lite, mailbox, recipients=A)
    timers, limits, timer = [], [], threading.Timer
    monkeypatch.setattr(threading, "Timer", lambda *arguments: timers.append(timer(*arguments)) or timers[-1])
    mailbox.before_final_reply = lambda: limits.extend(t.interval for t in timers if not t.finished.is_set())
    assert mailed(lite, mailbox) == [A]
    assert min(limits) >= 600


def test_slow_mail_outlives_the_tick_and_holds_up_no_heartbeat(project, mailbox, hook):
    begin(project, mailbox)
    project.write("ingest.yaml", {"alerts": {"heartbeat": f"http://{hook.address}"}})
    may_reply = threading.Event()
    mailbox.before_final_reply = may_reply.wait
    try:
        assert deliver_due(project.context, heartbeat=True, seconds_for_mail=0).sent == 0
        assert hook.beats == 1
    finally:
        may_reply.set()
    next(thread for thread in threading.enumerate() if thread.name.startswith("mail")).join()
    assert [delivery.state for delivery in digests(project.context).deliveries] == ["sent"] * 3


def test_an_alert_mail_may_take_longer_than_other_calls_and_is_sent_once(lite, mailbox, monkeypatch):
    begin(lite, mailbox)
    url = f"mailto://127.0.0.1:{mailbox.port}?smtp=127.0.0.1&from=alerts@example.com&to=ops@example.com"
    lite.write("ingest.yaml", {"alerts": {"channels": {"ops": url}}})
    monkeypatch.setattr(channels, "PATIENCE", 0)
    assert channels.Channel("ops", url)._apprise[0].socket_connect_timeout >= 600
    mailbox.refusals = {A: "550 5.1.1 No such user"}
    assert mailed(lite, mailbox) == [B, C]
    assert deliver_due(lite.context).sent == 1
    lite.clock.advance(minutes=10)
    assert mailed(lite, mailbox) == ["ops@example.com"]


def test_a_crash_after_a_message_left_mails_nobody_twice(project, mailbox, monkeypatch):
    begin(project, mailbox)
    data = smtplib.SMTP.data

    def dying(client, message):
        reply = data(client, message)
        if len(mailbox.messages) == 2:
            raise KeyboardInterrupt
        return reply

    monkeypatch.setattr(smtplib.SMTP, "data", dying)
    with pytest.raises(KeyboardInterrupt):
        deliver_due(project.context)
    assert "may have arrived" in deliver_due(project.context).warnings[0]
    assert mailbox.take() == ALL


def test_a_digest_that_keeps_failing_is_an_incident(lite, mailbox, hook):
    hook.attach(lite)
    begin(lite, mailbox)
    for answer in ["451 Busy"] * 3 + ["250 OK"] * 2:
        mailbox.after_data = answer
        deliver_due(lite.context)
        lite.clock.advance(minutes=10)
    assert [one["title"] for one in hook.received] == ["Warning: report cannot send its digest", "Recovered: report"]


def test_a_silent_server_is_given_up(lite, mailbox, monkeypatch):
    monkeypatch.setattr(smtp, "SECONDS_TO_CONNECT", 0.1)
    monkeypatch.setattr(smtp, "SECONDS_FOR_A_REPLY", 0.1)
    begin(lite, mailbox)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        lite.variables["INGEST_SMTP_PORT"] = str(silent.getsockname()[1])
        assert deliver_due(lite.context).failed == 3


def test_credentials_are_never_sent_in_the_clear_by_default(lite, mailbox):
    begin(lite, mailbox)
    lite.variables |= {"INGEST_SMTP_USERNAME": "me", "INGEST_SMTP_PASSWORD": "password"}
    assert "STARTTLS" in deliver_due(lite.context).warnings[0]
    assert mailbox.take() == []


@pytest.mark.filterwarnings("ignore:Session.login_data")
@pytest.mark.parametrize("security", ["", "tls"])
def test_the_certificate_is_verified_and_a_refused_login_suppresses_nobody(lite, tmp_path, security):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")

    def log_in(server, session, envelope, mechanism, login):
        return AuthResult(success=login.password == b"right", handled=False)

    options = {"ssl_context": tls, "auth_require_tls": False} if security else {"tls_context": tls}
    with Mailbox(authenticator=log_in, **options) as mailbox:
        begin(lite, mailbox)
        lite.variables |= {"INGEST_SMTP_USERNAME": "me", "INGEST_SMTP_PASSWORD": "wrong"}
        lite.variables["INGEST_SMTP_SECURITY"] = security
        for said, mend in (
            ("not trusted", {"SSL_CERT_FILE": str(tmp_path / "ca.pem")}),
            ("refused the login", {"INGEST_SMTP_PASSWORD": "right"}),
        ):
            assert said in deliver_due(lite.context).warnings[0]
            lite.variables |= mend
            lite.clock.advance(minutes=10)
        assert mailed(lite, mailbox) == ALL


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"schedule": None}, "needs a schedule"),
        ({"digest": {"recipients": "a@example.com\nBcc: b@example.com"}}, "plain ASCII address"),
        ({"digest": {"recipients": A, "html": "../elsewhere"}}, "inside the project"),
    ],
)
def test_a_wrong_digest_is_explained(lite, settings, said):
    declare(lite)
    lite.publication(**{"schedule": "@daily", "digest": {"recipients": A}} | settings)
    with pytest.raises(DefinitionError, match=said):
        lite.context.catalog.publication("report")


def test_the_summary_is_shown_as_headline_figures(lite, mailbox):
    begin(lite, mailbox)
    lite.publication(summary="select 4217 as open_tickets", schedule="0 7 * * *", digest={"recipients": A})
    lite.publish()
    deliver_due(lite.context)
    message = mailbox.messages[0][1]
    assert "open tickets: 4217" in message.get_body(["plain"]).get_content()
    assert ">4217<" in message.get_body(["html"]).get_content()
