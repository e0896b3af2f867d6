"""Choosing this phone's language."""

from flask import Blueprint

routes = Blueprint("language", __name__)
