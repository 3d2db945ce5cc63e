"""What the settings of every connector tell the engine."""

from dataclasses import dataclass
from typing import Any

from ingest_pipelines.spec.values import Settings


@dataclass(frozen=True)
class Abilities:
    """What can be asked of an upstream, as it is declared."""

    takes_since: bool = False
    """It can leave out records before a cursor value."""
    takes_until: bool = False
    """It can leave out records after a time, so it is read in slices."""
    resumes: bool = True
    """A cut read can go on where it stopped. If not, the default deadline is an hour."""
    lists_everything: bool = True
    """A record that a full read lacks has been deleted, and has not merely aged out."""
    sorts: bool = False
    """It chooses the order of its records, says so in `Page.order`, and stops at a window's end by itself."""
    rederives: bool = False
    """Its rows follow by approved rules from what the store keeps, so no deletion loses anything or goes unseen."""


class UpstreamSettings(Settings):
    """The settings under a connector's name in a source file."""

    def abilities(self) -> Abilities:
        raise NotImplementedError

    def identity(self) -> Any:
        """The settings that decide which records exist, as JSON values.

        When they change, the cursor starts over and publications wait for approval. Credentials and tuning
        do not belong here.
        """
        return self.model_dump(mode="json", exclude_defaults=True)
