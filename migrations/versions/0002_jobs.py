"""Jobs that are due at once whatever a clock said, and finding a job by what it is about."""

from alembic import op

revision = "0002"
down_revision = "0001"

STATEMENTS = (
    "ALTER TABLE jobs ADD COLUMN at_once boolean",
    "UPDATE jobs SET at_once = kind <> 'clock'",
    "CREATE INDEX jobs_by_payload ON jobs USING gin ((payload::jsonb)) WHERE payload IS NOT NULL",
)


def upgrade() -> None:
    for statement in STATEMENTS:
        op.execute(statement)
