"""Moving all of a phone's tables to another browser."""

from flask import Blueprint

routes = Blueprint("moving", __name__)
