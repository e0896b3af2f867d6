"""Who has notifications, and the messages waiting to be sent."""
