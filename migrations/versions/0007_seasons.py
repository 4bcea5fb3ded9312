"""What a season takes from each tournament. The table can be emptied and made again."""

from alembic import op

revision = "0007"
down_revision = "0006"

STATEMENTS = (
    """
    CREATE TABLE event_results (
        stream text COLLATE "C" PRIMARY KEY,
        version integer NOT NULL,
        kind text NOT NULL,
        private boolean NOT NULL,
        results json
    )
    """,
    "INSERT INTO projections (kind, name, version) VALUES ('season', 'summaries', 1)",
    # Where tournaments are stored already, their rows are filled in the background.
    """
    INSERT INTO projections (kind, name, version) SELECT 'tournament', 'event_results', 1
    WHERE NOT EXISTS (SELECT FROM entries WHERE stream > 't_' AND stream < 't_~')
    """,
)


def upgrade() -> None:
    for statement in STATEMENTS:
        op.execute(statement)
