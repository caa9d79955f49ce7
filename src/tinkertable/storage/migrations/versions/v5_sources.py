"""The texts of games that are written as text, and an index for counting one visitor's open tables."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.create_table(
        "sources",
        sa.Column("digest", sa.String(32), primary_key=True),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("opener", sa.String(64), index=True),
        sa.Column("size", sa.Integer, nullable=False),
    )
    op.create_index("ix_tables_opener", "tables", ["opener"])
