"""What a table keeps of its finished games."""
