"""Keys with a scope, which may name a player. Those that exist keep full power."""

from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    # The two digests let a repeated request find the key that the first one made.
    op.execute(
        """
        ALTER TABLE keys
            ADD scope text NOT NULL DEFAULT 'full' CHECK (scope IN ('full', 'cohost', 'read')),
            ADD player text COLLATE "C",
            ADD idempotency_key bytea,
            ADD request_digest bytea
        """
    )
    op.execute("CREATE UNIQUE INDEX keys_by_idempotency_key ON keys (organizer, idempotency_key)")
