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
