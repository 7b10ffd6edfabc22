"""The first format."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    settings = op.create_table(
        "settings",
        sa.Column("name", sa.String, nullable=False),
        sa.Column("value", sa.String, nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_settings"),
    )
    op.bulk_insert(settings, [{"name": "secret", "value": secrets.token_urlsafe(32)}])
    op.create_table(
        "tables",
        sa.Column("id", sa.String, nullable=False),
        sa.Column("owner_link", sa.String, nullable=False),
        sa.Column("play_link", sa.String, nullable=False),
        sa.Column("watch_link", sa.String, nullable=False),
        sa.Column("code", sa.String),
        sa.Column("code_expires", sa.BigInteger, nullable=False),
        sa.Column("own_turns_only", sa.Boolean, nullable=False),
        sa.Column("current", sa.Integer),
        sa.Column("last_number", sa.Integer, nullable=False),
        sa.Column("created", sa.BigInteger, nullable=False),
        sa.Column("played_ms", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_tables"),
        sa.UniqueConstraint("owner_link", name="uq_tables_owner_link"),
        sa.UniqueConstraint("play_link", name="uq_tables_play_link"),
        sa.UniqueConstraint("watch_link", name="uq_tables_watch_link"),
        sa.UniqueConstraint("code", name="uq_tables_code"),
    )
    op.create_table(
        "phones",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("table_id", sa.String, nullable=False),
        sa.Column("device", sa.String, nullable=False),
        sa.Column("role", sa.String, nullable=False),
        sa.Column("player", sa.String),
        sa.Column("seated", sa.Boolean, nullable=False),
        sa.Column("joined", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_phones"),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], name="fk_phones_table_id"),
        sa.UniqueConstraint("table_id", "device", name="uq_phones_table_id_device"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_phones_device", "phones", ["device"])
    op.create_table(
        "matches",
        sa.Column("table_id", sa.String, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("deleted", sa.BigInteger),
        sa.PrimaryKeyConstraint("table_id", "number", name="pk_matches"),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], name="fk_matches_table_id"),
    )
    op.create_index("ix_matches_deleted", "matches", ["deleted"])
    op.create_table(
        "changes",
        sa.Column("table_id", sa.String, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("tap", sa.String),
        sa.Column("body", sa.String, nullable=False),
        sa.PrimaryKeyConstraint("table_id", "number", "revision", name="pk_changes"),
        sa.ForeignKeyConstraint(
            ["table_id", "number"],
            ["matches.table_id", "matches.number"],
            name="fk_changes_table_id_number",
            ondelete="CASCADE",
        ),
        sa.UniqueConstraint("table_id", "number", "tap", name="uq_changes_table_id_number_tap"),
    )
    op.create_table(
        "house_rules",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("device", sa.String, nullable=False),
        sa.Column("key", sa.String, nullable=False),
        sa.Column("body", sa.String, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_house_rules"),
        sa.UniqueConstraint("device", "key", name="uq_house_rules_device_key"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "attempts",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("address", sa.String, nullable=False),
        sa.Column("what", sa.String, nullable=False),
        sa.Column("expires", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_attempts"),
    )
    op.create_index("ix_attempts_address_what", "attempts", ["address", "what"])
    op.create_index("ix_attempts_expires", "attempts", ["expires"])
