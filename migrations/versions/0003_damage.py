"""Which streams have been found damaged."""

from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.execute(
        """
        CREATE TABLE damage (
            stream text COLLATE "C" PRIMARY KEY,
            version integer NOT NULL
        )
        """
    )
