"""The database that tables, runs and the library share: its schema, migrations and backups."""
