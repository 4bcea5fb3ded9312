"""Organizers' feeds, and the webhooks that they are sent to. Nothing that is stored already is announced."""

from alembic import op

revision = "0008"
down_revision = "0007"

STATEMENTS = (
    # Each restore raises it.
    "ALTER TABLE installation ADD feed_epoch bigint NOT NULL DEFAULT 1",
    """
    CREATE TABLE notices (
        organizer text COLLATE "C" NOT NULL,
        number bigint NOT NULL,
        epoch bigint NOT NULL,
        stream text COLLATE "C" NOT NULL,
        version integer NOT NULL,
        type text NOT NULL,
        subject text NOT NULL,
        at timestamptz NOT NULL,
        tournament text COLLATE "C",
        private boolean NOT NULL,
        facts json NOT NULL,
        PRIMARY KEY (organizer, number),
        UNIQUE (stream, version, type, subject)
    )
    """,
    # `address` is encrypted under the server key. A deleted webhook keeps its row, with none.
    """
    CREATE TABLE webhooks (
        organizer text COLLATE "C" NOT NULL,
        id text COLLATE "C" NOT NULL,
        address bytea,
        format text NOT NULL,
        types text[],
        private_events boolean NOT NULL,
        made_by text,
        request_digest bytea,
        created_at timestamptz NOT NULL DEFAULT now(),
        disabled_at timestamptz,
        disabled_because text,
        failures integer NOT NULL DEFAULT 0,
        failing_since timestamptz,
        attempts bigint NOT NULL DEFAULT 0,
        run_at timestamptz,
        leased_by text,
        leased_until timestamptz NOT NULL DEFAULT now(),
        PRIMARY KEY (organizer, id)
    )
    """,
    # The notices that a webhook has yet to receive.
    """
    CREATE TABLE deliveries (
        organizer text COLLATE "C" NOT NULL,
        webhook text COLLATE "C" NOT NULL,
        notice bigint NOT NULL,
        attempts integer NOT NULL DEFAULT 0,
        set_aside_at timestamptz,
        due_at timestamptz,
        PRIMARY KEY (organizer, webhook, notice)
    )
    """,
    """
    CREATE TABLE delivery_attempts (
        organizer text COLLATE "C" NOT NULL,
        webhook text COLLATE "C" NOT NULL,
        number bigint NOT NULL,
        event text NOT NULL,
        type text NOT NULL,
        attempt integer NOT NULL,
        at timestamptz NOT NULL,
        status integer,
        error text,
        milliseconds integer NOT NULL,
        PRIMARY KEY (organizer, webhook, number)
    )
    """,
)


def upgrade() -> None:
    for statement in STATEMENTS:
        op.execute(statement)
