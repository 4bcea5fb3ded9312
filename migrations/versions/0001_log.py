"""The log, what is kept beside it, and what is made from it."""

from alembic import op

revision = "0001"
down_revision = None

STATEMENTS = (
    # `json`, unlike `jsonb`, keeps the bytes that were hashed.
    """
    CREATE TABLE entries (
        stream text COLLATE "C" NOT NULL,
        version integer NOT NULL CHECK (version > 0),
        hash bytea NOT NULL,
        body json NOT NULL,
        idempotency_key bytea,
        request_digest bytea,
        PRIMARY KEY (stream, version)
    )
    """,
    """
    CREATE UNIQUE INDEX entries_by_idempotency_key ON entries (stream, idempotency_key)
    WHERE idempotency_key IS NOT NULL
    """,
    """
    CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
        RAISE EXCEPTION 'the log only grows: % on entries is refused', TG_OP;
    END $$
    """,
    """
    CREATE TRIGGER entries_only_grow BEFORE UPDATE OR DELETE OR TRUNCATE ON entries
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()
    """,
    # People's words. An erased one keeps its row, with no text and no salt.
    """
    CREATE TABLE texts (
        stream text COLLATE "C" NOT NULL,
        key text COLLATE "C" NOT NULL,
        text text,
        salt text,
        PRIMARY KEY (stream, key)
    )
    """,
    """
    CREATE TABLE keys (
        id text PRIMARY KEY,
        organizer text NOT NULL,
        name text NOT NULL,
        digest bytea NOT NULL UNIQUE,
        created_at timestamptz NOT NULL DEFAULT now(),
        revoked_at timestamptz
    )
    """,
    "CREATE INDEX keys_by_organizer ON keys (organizer)",
    # The public half of the signing key, by which a process sees that it was given the wrong server key.
    """
    CREATE TABLE installation (
        only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
        public_key text NOT NULL
    )
    """,
    # Everything below can be emptied and made again.
    """
    CREATE TABLE summaries (
        stream text COLLATE "C" PRIMARY KEY,
        version integer NOT NULL,
        kind text NOT NULL,
        owner text NOT NULL,
        listed boolean NOT NULL,
        created_at timestamptz NOT NULL,
        game text NOT NULL,
        status text NOT NULL,
        tournament text COLLATE "C",
        entrants text[] NOT NULL,
        disputed boolean NOT NULL,
        ever_disputed boolean NOT NULL,
        details json NOT NULL
    )
    """,
    "CREATE INDEX summaries_by_owner ON summaries (owner, kind, created_at, stream)",
    "CREATE INDEX summaries_by_status ON summaries (owner, kind, status, created_at, stream)",
    "CREATE INDEX summaries_by_game ON summaries (owner, kind, game, created_at, stream)",
    "CREATE INDEX summaries_listed ON summaries (kind, created_at, stream) WHERE listed",
    "CREATE INDEX summaries_disputed ON summaries (owner, created_at, stream) WHERE disputed",
    """
    CREATE INDEX summaries_by_tournament ON summaries (tournament, created_at, stream)
    WHERE tournament IS NOT NULL
    """,
    # `run_at` starts as `due_at`, and moves on with each lease and each failure.
    """
    CREATE TABLE jobs (
        stream text COLLATE "C" NOT NULL,
        version integer NOT NULL,
        kind text NOT NULL,
        payload json,
        due_at timestamptz NOT NULL,
        run_at timestamptz NOT NULL,
        attempts integer NOT NULL DEFAULT 0,
        last_error text,
        PRIMARY KEY (stream, version, kind)
    )
    """,
    "CREATE INDEX jobs_by_time ON jobs (run_at)",
    # Unlogged, so that a crash or a failover empties it and counts as an outage.
    """
    CREATE UNLOGGED TABLE uptime (
        only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
        up_since timestamptz NOT NULL,
        beat_at timestamptz NOT NULL
    )
    """,
)


def upgrade() -> None:
    for statement in STATEMENTS:
        op.execute(statement)
