"""A table that lasts: its name, standings and past games."""

from flask import Blueprint

routes = Blueprint("rivalry", __name__)
