"""Adds the store's identity."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "_ingest_identities",
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("storage", "address")),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("server_run", "id")),
    )
    _add_verification_times()


def _add_verification_times() -> None:
    """Earlier formats did not record when a revision was verified. Only the one that is verified now is known."""
    for name in ("verified_since", "verified_until"):
        op.add_column("_ingest_revisions", sa.Column(name, sa.DateTime(timezone=True)))
    op.execute(
        "update _ingest_revisions set verified_since = current_timestamp "
        "where (source, number) in (select name, revision from _ingest_verified_pointers)"
    )
