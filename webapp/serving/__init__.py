"""The process: its HTTP server, connections, logs and metrics."""
