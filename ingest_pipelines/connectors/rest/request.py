"""The URL that asks for a window."""

import re
from datetime import UTC, datetime
from decimal import Decimal

from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.model import Stamp, Window
from ingest_pipelines.spec.rest import PLACEHOLDER, Rest
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.times import EPOCH
from ingest_pipelines.transport import urls

_ONE_CONDITION = re.compile(r"""[\w.:@$-]*\s*(?:[<>=]*|g[te] |l[te] )\s*['"]?\{\w+\}['"]?""")
"""A placeholder alone or in one comparison, such as `gte.{since}`. Leaving it out only lifts that bound."""
_LATEST = datetime(2100, 1, 1, tzinfo=UTC)


class Template:
    """`url` and `params`, with their placeholders."""

    def __init__(self, source: Source, rest: Rest) -> None:
        self._source = source
        self.takes_since = rest.abilities().takes_since
        url = rest.url.partition("#")[0]
        self._address = url.partition("?")[0]
        self._pairs = [pair for pair in urls.pairs_of(url) if urls.name_of(pair) not in rest.params]
        self._pairs += [
            urls.pair_for(name, "") + _escape_around_placeholders(value)
            for name, values in rest.params.items()
            for value in values
        ]
        always_sent = [self._address, *(pair for pair in self._pairs if not _is_optional(pair))]
        self._needs_since = any(name != "until" for text in always_sent for name in PLACEHOLDER.findall(text))

    @property
    def constant(self) -> str:
        """The part that is the same in every request."""
        return urls.with_pairs(self._address, (pair for pair in self._pairs if not PLACEHOLDER.search(pair)))

    def url(self, window: Window, since: str | None = None) -> str:
        """The first request for `window`, or for its remainder from `since`, which is spelled as it is sent."""
        since = self.since(window) if since is None else since
        until = window.until and self._source.times.write_up(window.until)
        values = {"since": since, "cursor": since, "until": until}

        def fill(text: str) -> str:
            return PLACEHOLDER.sub(lambda found: urls.escape(values[found[1]] or self._open_end(found[1])), text)

        def is_sent(pair: str) -> bool:
            return all(values[name] for name in PLACEHOLDER.findall(pair)) or not _is_optional(pair)

        return urls.with_pairs(fill(self._address), map(fill, filter(is_sent, self._pairs)))

    def since(self, window: Window) -> str | None:
        return window.token if window.since is None else self._spell(window.since)

    def assumptions(self, window: Window) -> list[str]:
        if self._needs_since and not self.since(window) and not self._start:
            return ["No record is older than 1970, which is sent for want of a cursor.start."]
        return []

    def _spell(self, stamp: Stamp) -> str:
        return self._source.times.write(stamp) if isinstance(stamp, datetime) else f"{Decimal(str(stamp)):f}"

    @property
    def _start(self) -> str | None:
        cursor = self._source.settings.cursor
        first = cursor.first_stamp() if cursor else None
        return (cursor.start if cursor else None) if first is None else self._spell(first)

    def _open_end(self, name: str) -> str:
        """What stands for no bound, where the text around a placeholder has to be sent."""
        if name == "until":
            return self._spell(_LATEST)
        if self._start:
            return self._start
        if self._source.time_cursor or (name == "since" and not self._source.settings.cursor):
            return self._spell(EPOCH)
        raise DefinitionError(
            f"{self._source.file or self._source.name}: {{{name}}} has no value yet, and the text around it cannot be "
            "left out of the request. Add cursor.start."
        )


def _is_optional(pair: str) -> bool:
    return bool(_ONE_CONDITION.fullmatch(urls.value_of(pair)))


def _escape_around_placeholders(value: str) -> str:
    pieces = PLACEHOLDER.split(value)
    return "".join(f"{{{piece}}}" if index % 2 else urls.escape(piece) for index, piece in enumerate(pieces))
