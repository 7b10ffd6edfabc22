"""Run by Alembic, inside the transaction that `referee.store.migrate` has begun."""

from alembic import context

context.configure(
    connection=context.config.attributes["connection"],
    version_table="referee_format",
    render_as_batch=True,
)
context.run_migrations()
