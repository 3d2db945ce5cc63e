"""The first format. No older store exists, so there is nothing to change."""

revision = "1"
down_revision = None


def upgrade() -> None:
    pass
