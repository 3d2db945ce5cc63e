"""Alembic's entry point. It runs inside the caller's transaction."""

from alembic import context

context.configure(**context.config.attributes)
context.run_migrations()
