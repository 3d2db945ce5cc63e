"""A digest's subject, text and HTML, from templates that run in a sandbox."""

import hashlib
import traceback
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from email import policy
from email.headerregistry import Address
from email.message import EmailMessage
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from jinja2 import FunctionLoader, StrictUndefined, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from ingest_pipelines.alerts.messages import one_line
from ingest_pipelines.builder.values import cell_text
from ingest_pipelines.domain import Table
from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.publish import content
from ingest_pipelines.publish.digest.smtp import Server
from ingest_pipelines.spec.loader.text import read_text
from ingest_pipelines.spec.publication import Publication
from ingest_pipelines.spec.times import spell_time
from ingest_pipelines.store.state.publications import Version

_BUILT_IN = Path(__file__).parents[1] / "templates"
_SUBJECT = "{{ title }}, {{ day }}{% if quiet %}: nothing to report{% endif %}"
_LONGEST_SUBJECT = 200
_SEVEN_BIT = policy.SMTP.clone(cte_type="7bit")


@dataclass(frozen=True)
class DigestContent:
    identity: str
    """The publication and the slot."""
    subject: str
    text: str
    html: str

    def message(self, server: Server, recipient: str, now: datetime) -> EmailMessage:
        sender = Address(server.sender_name, addr_spec=server.sender)
        # The message id is the same on every attempt, so that a mailbox can drop a duplicate.
        unique = hashlib.sha256(f"{self.identity} {recipient.lower()}".encode()).hexdigest()[:32]
        message = EmailMessage(_SEVEN_BIT)
        message["From"], message["To"], message["Subject"], message["Date"] = sender, recipient, self.subject, now
        message["Message-ID"] = f"<{unique}@{sender.domain}>"
        message["Auto-Submitted"] = "auto-generated"
        message.set_content(self.text)
        message.add_alternative(self.html, subtype="html")
        return message


@dataclass(frozen=True)
class _Template:
    shown_as: str
    source: str
    is_html: bool = False

    def render(self, values: Mapping[str, Any] | None) -> str:
        """Render the template, or only compile it if there are no values. It cannot include files such as `.env`."""
        environment = ImmutableSandboxedEnvironment(
            loader=FunctionLoader(lambda name: (self.source, name, None) if name == self.shown_as else None),
            autoescape=self.is_html,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        environment.filters.update(cell=cell_text, time=spell_time)
        try:
            template = environment.get_template(self.shown_as)
            return "" if values is None else template.render(values)
        except TemplateSyntaxError as error:
            raise DefinitionError(f"{self.shown_as}:{error.lineno}: {error.message} Fix the template.") from None
        except Exception as error:  # noqa: BLE001 - a template can fail in any way
            lines = [at.lineno for at in traceback.extract_tb(error.__traceback__) if at.filename == self.shown_as]
            place = f"{self.shown_as}:{lines[-1] if lines else 1}"
            raise DefinitionError(f"{place}: {type(error).__name__}: {one_line(str(error))[:200]}") from None


def render(publication: Publication, version: Version, result: Table, slot: datetime) -> DigestContent:
    settings = publication.settings
    assert settings.schedule
    shown = publication.presentation(version.packed_presentation)
    values = {
        "name": publication.name,
        "title": shown.title or publication.name,
        "description": shown.description,
        "day": slot.astimezone(ZoneInfo(settings.schedule.timezone)).date(),
        "version": version.number,
        "verified_at": version.verified_at,
        "expires_at": version.expires_at,
        "inputs": {pin.source: pin.fresh_as_of for pin in version.named_pins},
        "records_left_out": version.records_left_out,
        "omission": version.omission,
        "summary": content.summary(version),
        "quiet": not result.rows,
        "columns": result.columns,
        "numeric": [name for at, name in enumerate(result.columns) if _is_numeric(result, at)],
        "rows": result.records(),
    }
    subject, text, html = (template.render(values) for template in _templates(publication))
    return DigestContent(f"{publication.name} {slot.isoformat()}", one_line(subject)[:_LONGEST_SUBJECT], text, html)


def check_templates(publication: Publication) -> None:
    for template in _templates(publication):
        template.render(None)


def _is_numeric(result: Table, at: int) -> bool:
    return all(isinstance(row[at], int | float | Decimal | None) for row in result.rows)


def _templates(publication: Publication) -> tuple[_Template, _Template, _Template]:
    digest = publication.settings.digest
    assert digest

    def read(own: str | None, built_in: str, *, is_html: bool) -> _Template:
        path = publication.folder / own if own else _BUILT_IN / built_in
        return _Template(own or built_in, read_text(path, own or built_in), is_html)

    return (
        _Template(f"{publication.file}, digest.subject", digest.subject or _SUBJECT),
        read(digest.text, "digest.txt", is_html=False),
        read(digest.html, "digest.html", is_html=True),
    )
