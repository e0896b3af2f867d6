"""Requests and responses: bodies, fields, limits, errors and headers."""
