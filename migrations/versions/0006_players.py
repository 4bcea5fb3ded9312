"""What is projected of players, and of their part in tournaments. All of it can be emptied and made again."""

from alembic import op

revision = "0006"
down_revision = "0005"

STATEMENTS = (
    """
    CREATE TABLE players (
        stream text COLLATE "C" PRIMARY KEY,
        version integer NOT NULL,
        kind text NOT NULL,
        owner text NOT NULL,
        created_at timestamptz NOT NULL,
        confirmed boolean NOT NULL,
        erased boolean NOT NULL,
        discarded boolean NOT NULL,
        merged_into text COLLATE "C",
        changed_in integer NOT NULL
    )
    """,
    "CREATE INDEX players_by_owner ON players (owner)",
    "CREATE INDEX players_by_merge ON players (merged_into) WHERE merged_into IS NOT NULL",
    # The stream is a tournament, and the key one of its entrants, sign-ups or referees.
    """
    CREATE TABLE player_links (
        stream text COLLATE "C" NOT NULL,
        key text COLLATE "C" NOT NULL,
        version integer NOT NULL,
        kind text NOT NULL,
        owner text,
        player text COLLATE "C",
        part text,
        rank integer,
        PRIMARY KEY (stream, key)
    )
    """,
    "CREATE INDEX player_links_by_player ON player_links (player)",
    # The key is a linked entrant, a slash, and one of their series or heats.
    """
    CREATE TABLE player_results (
        stream text COLLATE "C" NOT NULL,
        key text COLLATE "C" NOT NULL,
        version integer NOT NULL,
        kind text NOT NULL,
        number integer,
        played json,
        PRIMARY KEY (stream, key)
    )
    """,
    # No stream that is stored already has a player, so there is nothing to fill.
    """
    INSERT INTO projections (kind, name, version) VALUES
        ('player', 'summaries', 1), ('player', 'players', 1),
        ('tournament', 'player_links', 1), ('tournament', 'player_results', 1)
    """,
)


def upgrade() -> None:
    for statement in STATEMENTS:
        op.execute(statement)
