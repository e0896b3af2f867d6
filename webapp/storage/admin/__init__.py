"""What an operator relies on: health, retention, backups and moving to PostgreSQL."""
