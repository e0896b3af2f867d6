"""What one phone may see of a table."""
