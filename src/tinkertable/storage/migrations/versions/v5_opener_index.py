"""An index for counting one visitor's open tables."""

from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.create_index("ix_tables_opener", "tables", ["opener"])
