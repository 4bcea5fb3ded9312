"""Which version of each projection the stored streams have rows of."""

from alembic import op

revision = "0004"
down_revision = "0003"

STATEMENTS = (
    # `filled_through` is the last stream that has its rows, and NULL once all have. The table may be emptied.
    """
    CREATE TABLE projections (
        kind text NOT NULL,
        name text NOT NULL,
        version integer NOT NULL,
        filled_through text COLLATE "C",
        claimed_until timestamptz NOT NULL DEFAULT now(),
        PRIMARY KEY (kind, name)
    )
    """,
    """
    INSERT INTO projections (kind, name, version)
    VALUES ('tournament', 'summaries', 1), ('card set', 'summaries', 1)
    """,
    # A match's summary now lists its open disputes. Where there are any, the summaries are left to be filled again.
    """
    INSERT INTO projections (kind, name, version)
    SELECT 'match', 'summaries', 1 WHERE NOT EXISTS (SELECT FROM summaries WHERE kind = 'match' AND disputed)
    """,
)


def upgrade() -> None:
    for statement in STATEMENTS:
        op.execute(statement)
