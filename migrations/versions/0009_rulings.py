"""The casebook: a row for each ruling of a match or a tournament. The table can be emptied and made again."""

from alembic import op

revision = "0009"
down_revision = "0008"

STATEMENTS = (
    # `event` is the tournament, or the match itself where it has none. The key is the ruling's entry.
    """
    CREATE TABLE rulings (
        stream text COLLATE "C" NOT NULL,
        key text COLLATE "C" NOT NULL,
        version integer NOT NULL,
        kind text NOT NULL,
        owner text,
        event text COLLATE "C",
        series text,
        entry integer,
        at timestamptz,
        type text,
        rule text,
        role text,
        official text COLLATE "C",
        official_key text,
        official_player text COLLATE "C",
        dispute text,
        claim text,
        reason text,
        people text[],
        called_for text[],
        called_against text[],
        appealed boolean,
        overturned_in integer,
        details json,
        PRIMARY KEY (stream, key)
    )
    """,
    "CREATE INDEX rulings_by_time ON rulings (at, stream, entry)",
    "CREATE INDEX rulings_by_owner ON rulings (owner, at)",
    "CREATE INDEX rulings_by_event ON rulings (event)",
    "CREATE INDEX rulings_by_rule ON rulings (rule, at)",
    # Where streams are stored already, their rows are filled in the background.
    """
    INSERT INTO projections (kind, name, version)
    SELECT kind, 'rulings', 1 FROM (VALUES ('match', 'm_'), ('tournament', 't_')) kinds (kind, prefix)
    WHERE NOT EXISTS (SELECT FROM entries WHERE stream > prefix AND stream < prefix || '~')
    """,
)


def upgrade() -> None:
    for statement in STATEMENTS:
        op.execute(statement)
