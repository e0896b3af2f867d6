"""The table on a big screen."""

from flask import Blueprint

routes = Blueprint("tv", __name__)
