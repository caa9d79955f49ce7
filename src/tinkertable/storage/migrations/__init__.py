"""Alembic migrations, run on every start. A released one is never edited."""
