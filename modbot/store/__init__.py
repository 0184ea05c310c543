"""Persistent storage in SQLite: tables, migrations, the journal, the outbox and backups."""
