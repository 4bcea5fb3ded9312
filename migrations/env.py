"""Alembic's entry point. `cairn migrate` hands it a connection that holds the migration lock."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
